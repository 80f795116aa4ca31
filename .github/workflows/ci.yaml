# Runs .ci/run, as a developer would. This workflow passes actionlint, but has never run on GitHub.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    container:
      # The code is formatted and linted by this release's clang tools. The deploy check builds and
      # tests on Debian 13.
      image: debian:12
      # The checks make namespaces and run containers of their own, whose layers need a real disk.
      # The init process reaps the orphans that the judge's tests leave.
      options: --privileged --init
      volumes: [/var/lib/containers]
    steps:
      - name: Install what the actions below need
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates bzip2
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # some checks build the earlier releases from history
          persist-credentials: false
      - name: Let root use the runner's checkout
        run: git config --global --add safe.directory '*'
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
