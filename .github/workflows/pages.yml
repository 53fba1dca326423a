name: Pages

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/nim-tools
            ~/.cargo/registry
            target
          key: build-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - run: sudo apt-get update && sudo apt-get install --yes mosquitto caddy
      - id: pages
        uses: actions/configure-pages@v6
      # This builds dist/ and tests it, so what is published is what passed.
      - run: scripts/test
        env:
          NIM_SITE_URL: ${{ steps.pages.outputs.base_url }}
          NIM_RELAY: ${{ vars.NIM_RELAY }}
          NIM_REQUIRE_RELAY: "1"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - if: github.ref_type == 'tag'
        run: scripts/archive --built
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: archive
          path: nim-*.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archive
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
      - run: gh release upload "$GITHUB_REF_NAME" nim-*.tar.gz --clobber

  deploy:
    if: github.ref_type != 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
