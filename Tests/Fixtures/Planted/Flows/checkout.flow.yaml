name: An order is paid once
config: {features: {checkout: }}
stubs:
  - {http: "*/pay", method: post, status: 201}
  - {http: "*/receipt", body: Thank you}
always:
  - holds: checkout.charges <= 1
