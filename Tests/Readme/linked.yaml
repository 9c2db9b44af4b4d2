features:
  sales:
    plugin: command
    title: ${self.count} cities
    settings: {run: cat sales.csv, directory: ., format: csv, show: table, key: city}
  summary:
    plugin: markdown
    title: ${sales.row.city}
    settings:
      text: "**${sales.row.orders}** orders brought in ${sales.row.revenue}."
pages:
  - {title: Sales, layout: {row: [sales, summary]}}
