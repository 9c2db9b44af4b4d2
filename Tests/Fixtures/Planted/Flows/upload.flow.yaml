config: {features: {upload: }}
strict: true
