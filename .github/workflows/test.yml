name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: swift:6.3-bookworm
      # Tests end programs whose parents have gone, and something has to reap them.
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: Scripts/install-packages make
      - run: make test SWIFT_FLAGS='-Xswiftc -warnings-as-errors'

  macos:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: make test
