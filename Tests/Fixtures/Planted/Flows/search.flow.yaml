name: The results are for the query
config: {features: {search: }}
always:
  - when: {holds: search.pending == 0}
    holds: search.answered == search.query
never: []
