name: A countdown stops at zero
config: {features: {countdown: }}
always:
  - holds: countdown.left >= 0
