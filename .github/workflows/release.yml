# Builds each system's packages on that system. A tag such as v0.1.0 puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since the program needs a C library as new as its builder's.
        system: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: |
          rustup toolchain install 1.95.0 --profile minimal
          rustup default 1.95.0
      - run: python packaging/build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes --verify-tag dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
