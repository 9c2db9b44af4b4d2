config: {features: {pager: }}
strict: true
