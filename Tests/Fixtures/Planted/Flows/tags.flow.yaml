config: {features: {tags: }}
strict: true
