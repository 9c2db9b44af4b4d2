config: {features: {filtered: }}
strict: true
