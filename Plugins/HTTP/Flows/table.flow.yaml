name: A list of objects is a table, and one address can be a status
size: 60x14
config:
  features:
    issues: {plugin: http, settings: {url: "***/issues", key: .id, columns: {Title: .title, Votes: .votes.up}}}
    site: {plugin: http, settings: {url: "http://a.test/", show: status, warn: 500}}
    typo: {plugin: http, settings: {url: "a.test/?token=hunter22"}}
  pages: [{title: Home, layout: {column: [issues, site, typo]}}]
stubs:
  - {http: "*/issues", body: [{id: 7, title: "It\nbreaks", votes: {up: 2}}, {id: 9, title: Slow}]}
  - {http: "a.test/*", error: {code: invalid, message: "'a.test/?token=hunter22' is not an address"}}
  - {http: "*", delay: 800ms, body: <html>}
steps:
  - see: [{regex: 'It breaks +2'}, the address must start with http://]
  - not_see: hunter22
  - press: down
  - state: {issues: {row: {id: 9, Title: Slow, Votes: null}}}
  - advance: 1s
  - see: [{text: WARN, color: warning}, "800 ms !"]
