# Tests each push to main, and publishes the site on GitHub Pages only if every check passes.
# Under Settings, Pages, the source must be GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # The browsers need more shared memory than a container's 64 MB, and the crash test leaves
      # killed processes for an init process to collect.
      options: --init --shm-size=2g
    steps:
      # Without git, the checkout is a plain download, and the linters could not list its files.
      - run: apt-get update && apt-get install --yes --no-remove --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # Link previews need the site's address. For a domain of your own, set the variable SITE_URL.
          SITE_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
