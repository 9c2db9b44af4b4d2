name: A document that is not UTF-8 is read by its mark or its setting, or else says so
size: 180x8
config:
  features:
    marked: {plugin: markdown, settings: {run: [printf, '\377\376Z\000o\000\353\000']}}
    named: {plugin: markdown, settings: {run: [printf, 'Caf\351'], encoding: windows-1252}}
    unnamed: {plugin: markdown, settings: {run: [printf, 'Caf\351']}}
  pages: [{title: Home, layout: {row: [marked, named, unnamed]}}]
live: [process]
steps:
  - see: [Zoë, Café, "line 1 is not UTF-8; set `encoding`"]
