config: {features: {inbox: }}
strict: true
