config: {features: {stale: }}
strict: true
