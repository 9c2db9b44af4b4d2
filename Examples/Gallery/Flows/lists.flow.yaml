name: A long list scrolls, and rows open
config: {features: {gallery: {settings: {tab: lists}}}}
steps:
  - click: Row 2
  - press: [end, enter]
  - see: "Opened: row 1000000"
  - click: "6792"
  - see: ▌ Mars
  - see: {text: "6792", style: inverse}
    only: terminal
  - click: {text: Venus, count: 2}
  - see: "Opened: Venus"
