name: How each page looks
config: {features: {gallery: }}
size: 80x20
steps:
  - snapshot: text
  - tap: Layout
  - snapshot: layout
  - tap: Controls
  - snapshot: controls
  - tap: Lists
  - snapshot: lists
  - tap: Indicators
  - snapshot: indicators
