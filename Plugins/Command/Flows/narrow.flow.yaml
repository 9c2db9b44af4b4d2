name: The key shrinks last, and a table without one can be filtered too
size: 48x12
config:
  features:
    keyed: {plugin: command, title: Keyed, settings: {run: pods, show: table, key: NAME, colors: {Crash: error}}}
    plain: {plugin: command, title: Plain, settings: {run: pods, show: table}}
stubs:
  - capability: process
    result: {stdout: "NAME\tSTATUS\tNODE\ncheckout-7d9f8b6c5-x2k4q\tCrashLoopBackOff\tnode-pool-a-1\n"}
steps:
  - see: {text: checkout-7d9f8b6c5-x2k4q, color: error}
  - press: "?"
  - see: Type a filter
  - press: escape
  - page: Plain
  - not_see: checkout-7d9f8b6c5-x2k4q
    only: terminal
  - press: "?"
  - see: Run the command again
  - see: Type a filter
