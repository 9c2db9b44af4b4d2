name: A dialog asks, and a toast goes by itself
config: {features: {gallery: {settings: {tab: overlays}}}}
steps:
  - tap: Ask
  - press: enter
  - see: "Answer: yes"
  - press: [enter, esc]
  - see: "Answer: cancelled"
  - tap: Tell
  - see: Gone in three seconds
  - advance: 3s
  - not_see: Gone in three seconds
