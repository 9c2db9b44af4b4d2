id: gallery
name: Gallery
version: 1.0.0
summary: Shows every widget, in each of its states.
api: 1
feature: Gallery
settings:
  tab:
    type: enum
    values: [text, layout, controls, editing, lists, tree, data, indicators, overlays, custom]
    default: text
    help: The tab to open first.
