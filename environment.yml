# The pinned toolchain. tools/toolchain.mjs creates it when PATH has no recent Emscripten.
name: starmaze
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  - catch2=3
  - cmake
  - ninja
  - clang-tools=19
  - cxx-compiler
