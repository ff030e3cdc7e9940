# The steps that Pages and Release share: run every check, and keep what was built.
name: Build

on:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      # The runner has Chrome and Firefox. The layout tests in Chinese need real glyphs.
      - run: sudo apt-get update -q && sudo apt-get install -qy --no-install-recommends fonts-noto-cjk
      - run: bash .ci/run
      - name: Gather the downloads
        run: |
          mkdir build/downloads
          npm pack --pack-destination build/downloads
          cp dist/starmaze.html dist/starmaze.js dist/LICENSES.txt build/downloads
          (cd dist && zip -qr ../build/downloads/starmaze-site.zip site)
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/downloads
          retention-days: 7
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
