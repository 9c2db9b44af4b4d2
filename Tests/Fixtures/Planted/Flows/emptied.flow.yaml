config: {features: {emptied: }}
strict: true
