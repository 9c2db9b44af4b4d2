name: A list's next pages are read, or the pane says that there are more
size: 100x60
config:
  features:
    all: {plugin: http, settings: {url: "http://all.test/", headers: {X-Key: k3y-k3y}, rows: .items, show: table, every: 1m}}
    csv: {plugin: http, settings: {url: "http://csv.test/", format: csv, show: table}}
    endless: {plugin: http, settings: {url: "http://endless.test/a/", pages: 3}}
    circle: {plugin: http, settings: {url: "http://circle.test/"}}
    away: {plugin: http, settings: {url: "http://away.test/"}}
    total: {plugin: http, settings: {url: "http://total.test/", value: .total}}
  pages: [{title: Lists, layout: {column: [all, csv, endless, circle, away, total]}}]
stubs:
  - {http: "http://all.test/", headers: {Link: "<?page=2>; rel=next"}, url: "http://all.test/v2", body: {items: [{name: one}]}}
  - http: "http://all.test/v2?page=2"
    answers: [{body: {items: [{name: two}]}}, {status: 500}]
  - {http: "http://csv.test/", headers: {Link: "</2>; rel=next"}, body: "drink,price\ntea,1"}
  - {http: "http://csv.test/2", body: "drink,price\nmilk,2\n"}
  - {http: "http://endless.test/*", headers: {Link: "<a/>; rel=next"}, body: [1]}
  - {http: "http://circle.test/", headers: {Link: "</>; rel=next"}, body: [1]}
  - {http: "http://away.test/", headers: {Link: "<http://other.test/>; rel=next"}, body: [1]}
  - {http: "http://total.test/", headers: {Link: "</2>; rel=next"}, body: {total: 42}}
steps:
  - see: [one, two, tea, milk, "'pages' is 3", go in a circle, on another origin, only a list]
  - requested: {http: "*page=2", match: {headers: {X-Key: k3y-k3y}}, times: 1}
  - requested: {http: "http://endless.test/*", times: 3}
  - requested: {http: "http://total.test/*", times: 1}
  - advance: 1m
  - see: [two, "stale · page 2: status 500"]
