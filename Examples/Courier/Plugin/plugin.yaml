id: courier
name: Courier
version: 1.0.0
summary: Writes, sends and keeps HTTP requests.
api: 1
feature: Courier
persist: true
capabilities: [http, host]
settings:
  variables: {type: map, items: string, default: {}, help: "What each {{name}} in a request stands for."}
  headers: {type: list, items: string, default: [], secret: true, help: Headers for every request.}
  timeout: {type: duration, default: 30s, min: 1s, help: How long to wait for a response.}
  pick: {type: bool, default: false, help: "Only choose a saved request, print its response and exit."}
actions:
  send: {key: ctrl+r, help: Send the request.}
  save: {key: ctrl+s, help: Save it under a name.}
  new: {key: ctrl+n, help: Start another.}
  formatBody: {help: Indent the JSON in its body.}
  editBody: {help: Edit its body in $EDITOR.}
  copyResponse: {help: Copy the response's body.}
