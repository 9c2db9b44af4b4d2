config: {features: {deep: }}
strict: true
