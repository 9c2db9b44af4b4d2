name: A select, a menu and a table's titles, and one key with two meanings
config: {features: {gallery: {settings: {tab: data}}}}
size: 80x20
steps:
  - snapshot: first
  - tap: Last
  - tap: 2 minutes
  - not_see: -10m
  - see: r reset the period
  - tap: Peak
  - see: [Peak ▲, r reset the order]
  - press: r
  - not_see: [Peak ▲, -10m]
  - tap: Reset
  - tap: The period
  - see: -10m
  - drag: {from: Drag along, to: "cells:"}
  - see: {regex: 'Drag along these \d+ cells: \d\d'}
  - see: "Drag along these 78 cells: 20"
    only: terminal
