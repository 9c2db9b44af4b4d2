config: {features: {wizard: }}
strict: true
