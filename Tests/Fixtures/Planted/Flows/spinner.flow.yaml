config: {features: {spinner: }}
strict: true
