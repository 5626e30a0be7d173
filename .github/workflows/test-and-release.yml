# Runs the README's tests. A version's tag also publishes the packages and the page: see docs/ports.md.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions: {}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    permissions:
      contents: read
    # The tools are tested on Debian 12, as root. Ubuntu has its browsers only as snaps, and a newer C library,
    # which the package for Linux would then need.
    container:
      image: rust:1.95.0-bookworm
      # The tests wait for processes to be gone, so something must reap the orphans.
      options: --init --shm-size 1g
    env:
      # Firefox refuses to run as root in a home that is another user's, as the runner's is.
      HOME: /root
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Debian 12's Node.js is too old for the page's tests.
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 20.20.2
      - name: Refuse a tag that is not the program's version
        if: github.ref_type == 'tag'
        run: |
          version=$(tools/run --version)
          if [ "$GITHUB_REF_NAME" != "v${version#abalone }" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the program is $version."
            exit 1
          fi
      - run: tools/test
      - run: tools/test ports
      - if: github.ref_type == 'tag'
        run: tools/dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: packages
          path: target/dist/abalone94*
          if-no-files-found: error
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: target/dist/site

  # The two jobs that may write run none of the project's code, nor that of its dependencies.
  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: packages
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          CHANGELOG: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/CHANGELOG.md
        run: >-
          gh release create "$GITHUB_REF_NAME" abalone94* --verify-tag
          --title "ABALONE 94 ${GITHUB_REF_NAME#v}" --notes "[What has changed]($CHANGELOG)"

  page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: page
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
