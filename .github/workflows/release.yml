# Builds the Linux and Windows archives and tries each on its own system. For a tag such as v0.2.0,
# it then drafts a release with both.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        system: [linux, windows]
    steps:
      - uses: actions/checkout@v6
      - if: matrix.system == 'windows'
        run: rustup target add x86_64-pc-windows-gnu
      - run: .ci/release ${{ matrix.system }} dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist

  try:
    needs: build
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, unpack: tar -xzf }
          - { system: windows, runner: windows-latest, unpack: 7z x }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.system }}
          path: dist
      - run: ${{ matrix.unpack }} dist/lomber-*
      - name: Judge right programs, and one that runs out of CPU time
        run: |
          mv lomber-*/ unpacked
          for problem in misere tictactoe brackets dice pursuit; do
            unpacked/lomber jury test $problem --memory 64 -- unpacked/lomber $problem
          done
          unpacked/lomber jury class brackets tests/jury/pupils/brackets --files --json > marks.json
          jq --exit-status '.pupils | INDEX(.name) | .["right-python"].score == 100 and .hangs.verdict == "TLE"' marks.json

  publish:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: cd dist && sha256sum lomber-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
