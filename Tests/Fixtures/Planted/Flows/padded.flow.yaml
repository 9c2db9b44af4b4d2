config: {features: {padded: }}
strict: true
