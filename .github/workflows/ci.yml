name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install -y make
      - run: .ci/run
