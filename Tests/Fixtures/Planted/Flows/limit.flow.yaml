config: {features: {limit: }}
strict: true
