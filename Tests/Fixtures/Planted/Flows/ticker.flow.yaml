config: {features: {ticker: }}
strict: true
