name: A screen shows the fallback of a node kind that it does not know
config: {features: {gallery: {settings: {tab: custom}}}}
steps:
  - see: ["● 3", Good]
  - not_see: ★
  - click: ○ 5
  - see: Superb

  # A client that knows the kind sends its own event.
  - event: {feature: gallery, target: rating, type: rate, value: 2}
  - see: ["● 2", Fair]
