name: A request is written, sent and read
config: {features: {courier: {settings: {variables: {base: "https://api.test", token: abc123}}}}}
stubs:
  - http: "*"
    status: 201
    delay: 120ms
    headers: {Location: /users/7}
    body: '{"id":7,"price":1.10,"tags":["new"]}'
steps:
  - see: Type an address
  - type: "{{base}}/users"
  - tap: GET
  - tap: POST
  - press: alt+e
  - paste: '{"name":"Ada"}'
  - tap: More
  - tap: Format the body
  - tap: Request headers
  - press: alt+e
  - type: "Authorization: Bearer {{token}}"
  - tap: Request body
  - press: ctrl+r
  - see: Sending
  - advance: 120ms
  - requested:
      capability: http
      match:
        method: POST
        url: https://api.test/users
        headers: {authorization: Bearer abc123, content-type: application/json}
        body: "{\n  \"name\": \"Ada\"\n}"
  - snapshot: answered
  - tap: Headers
  - see: "location: /users/7"
  - tap: More
  - tap: Copy the response
  - requested: {capability: host, operation: copy, match: {text: '*"price": 1.10*'}}
