name: An error ends the loading
config: {features: {feed: }}
stubs:
  - {http: "*/feed", body: No news}
always:
  - when: {see: Could not load}
    not_see: Loading
never: []
