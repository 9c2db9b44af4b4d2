id: diff
name: Diff
version: 1.0.0
summary: Shows the commit that another feature has selected.
api: 1
feature: Diff
capabilities: [process]
