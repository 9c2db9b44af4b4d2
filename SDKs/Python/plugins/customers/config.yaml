plugin_paths: [..]
features:
  customers:
