name: A tree opens and loads, the divider moves, and the document scrolls
config: {features: {gallery: {settings: {tab: tree}}}}
size: 80x16
steps:
  - click: Comets
  - press: right
  - see: Halley
  - press: m
  - see: ["▌       Moon", m go to the Moon]
  - snapshot: opened
  - drag: {from: │, to: {x: 40, y: 5}}
  - see: "▾ Planets                            │ Moon"
    only: terminal
  - not_see: facet --help
    only: terminal
  - press: [tab, tab, end]
  - see: facet --help
