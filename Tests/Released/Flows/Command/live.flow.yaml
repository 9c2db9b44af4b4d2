name: Real programs, one of which does not exist
config:
  features:
    words: {plugin: command, settings: {run: [echo, "$HOME; *", 007]}}
    missing: {plugin: command, settings: {run: [no-such-program]}}
  pages: [{title: Home, layout: {column: [words, missing]}}]
live: [process]
steps:
  - see: ["$HOME; * 007", "cannot run 'no-such-program'"]
