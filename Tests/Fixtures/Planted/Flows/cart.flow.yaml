config: {features: {cart: }}
strict: true
