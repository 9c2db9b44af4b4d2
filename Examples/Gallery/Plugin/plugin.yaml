id: gallery
name: Gallery
version: 1.0.0
summary: Shows every widget, in each of its states.
api: 1
feature: Gallery
capabilities: [customers]
settings:
  tab:
    type: enum
    values: [text, layout, controls, editing, lists, tree, data, indicators, overlays, custom, screens]
    default: text
    help: The tab to open first.
