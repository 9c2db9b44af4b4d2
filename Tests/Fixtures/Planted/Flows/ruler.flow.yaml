config: {features: {ruler: }}
strict: true
