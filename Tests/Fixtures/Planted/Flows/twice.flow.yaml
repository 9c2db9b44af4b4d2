config: {features: {twice: }}
strict: true
