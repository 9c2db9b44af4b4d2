config: {features: {sync: }}
strict: true
