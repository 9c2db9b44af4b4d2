name: A cup of green tea
config: ../config.yaml
steps:
  - press: s
  - see: Ready in 120 s
  - advance: 90s
  - see: Ready in 30 s
  - advance: 30s
  - not_see: Ready in
  - restart
  - state: {green: {cups: 1}, black: {cups: 0}}
