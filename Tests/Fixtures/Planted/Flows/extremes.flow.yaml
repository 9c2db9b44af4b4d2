config: {features: {extremes: }}
strict: true
