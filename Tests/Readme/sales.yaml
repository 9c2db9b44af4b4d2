features:
  sales:
    plugin: command
    title: Sales
    settings:
      run: cat sales.csv
      directory: .
      format: csv
      show: table
      key: city
      every: 5s
