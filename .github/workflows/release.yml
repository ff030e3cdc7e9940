# For a tag such as v0.1.0: runs every check, and then attaches the downloads to that tag's release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Compare the tag with the package's version
        run: |
          expected="v$(jq -r .version package.json)"
          if [ "$GITHUB_REF_NAME" != "$expected" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json calls for $expected."
            exit 1
          fi

  build:
    needs: version
    uses: ./.github/workflows/build.yml

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      # The release exists already if the tag was made on GitHub's Releases page, or if this job is run again.
      - name: Attach the downloads
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag \
              --notes "To use starmaze, download starmaze.html and open it. CHANGELOG.md lists what has changed."
          fi
