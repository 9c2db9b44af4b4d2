name: A query that is one reference is taken whole
config:
  features:
    saved: {plugin: choice, settings: {options: ["select 'a' as one"]}}
    sql: {settings: {database: shop.db, query: "${saved.value}"}}
  pages: [{title: Console, layout: {column: [saved, sql]}}]
stubs:
  - {capability: sql, match: {query: "select 'a' as one"}, result: {columns: [one], rows: [[answered]]}}
steps:
  - see: answered
