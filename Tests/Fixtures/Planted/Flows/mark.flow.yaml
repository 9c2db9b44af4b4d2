config: {features: {mark: }}
strict: true
