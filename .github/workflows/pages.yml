# Publishes the browser app. In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:26-bookworm # the library sources are Debian 12's
    env:
      XDG_CACHE_HOME: /var/cache/build
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update -qq
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: |
          micromamba create --yes --prefix /opt/cmake --override-channels --channel conda-forge 'cmake>=4.4'
          ln -s /opt/cmake/bin/cmake /usr/local/bin/
      - uses: actions/cache@v4
        with:
          path: /var/cache/build
          key: web-${{ hashFiles('scripts/web-toolchain', 'cmake/web/**') }}
      - run: scripts/web --build
      - run: cp build-web/shardwise.html build-web/site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
