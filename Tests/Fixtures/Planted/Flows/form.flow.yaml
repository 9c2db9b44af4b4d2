config: {features: {form: }}
strict: true
