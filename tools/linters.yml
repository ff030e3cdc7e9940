# tools/toolchain.mjs creates this for `npm run lint`.
name: starmaze-linters
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ruff=0.16
  - mypy=2.3
  - actionlint=1.7
