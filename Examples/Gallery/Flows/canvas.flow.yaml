name: A canvas follows the mouse
config: {features: {gallery: {settings: {tab: custom}}}}
steps:
  - click: {x: 5, y: 12}
  - hover: {x: 8, y: 12}
  - see: "│   ●  +"
