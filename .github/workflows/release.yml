name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    outputs:
      address: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: npm install --global binaryen
      - run: assets/web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/page
      - id: deploy
        uses: actions/deploy-pages@v4

  archive:
    # Links that the desktop app copies begin with the page's address, if there is one.
    needs: page
    if: ${{ !cancelled() }}
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A binary needs a C library as new as the one that it was built with, so this is an old one.
          - os: ubuntu-latest
            container: rust:1.95-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      MAZESCOPE_PAGE: ${{ needs.page.outputs.address }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .ci/archive "mazescope-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH"
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: target/archives

  release:
    needs: archive
    if: ${{ !cancelled() && needs.archive.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes mazescope-*
        env:
          GH_TOKEN: ${{ github.token }}
