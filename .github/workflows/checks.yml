# Runs the quick checks on every push and pull request, and all of them weekly or by hand.
name: checks

on:
  push:
  pull_request:
  schedule:
    - cron: "0 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      # The check against the release needs that commit.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/lomber-ci
      - if: github.event_name == 'push' || github.event_name == 'pull_request'
        run: .ci/run "$BASE"
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
      - if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: .ci/full
