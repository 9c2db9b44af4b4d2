config: {features: {profile: }}
strict: true
