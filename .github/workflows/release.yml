name: release

# A tag gives a draft release and deploys the site. A run by hand only builds them.
# Deploying needs Pages set to "GitHub Actions", and the github-pages environment open to v* tags.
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
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container's older glibc (2.31) lets the binary run on more systems than the runner's.
          - { os: ubuntu-24.04, container: "rust:1-bullseye", target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, container: "rust:1-bullseye", target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      # So that Windows users need no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - run: cargo +stable build --release --locked --target "$TARGET"
      - name: Make the archive
        run: |
          name="marbles-$TARGET"
          mkdir dist "$name"
          cp README*.md CHANGELOG.md LICENSE-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/marbles.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/marbles" "$name"
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-archive-${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, runs: true }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, runs: true }
          - { os: macos-latest, target: aarch64-apple-darwin, runs: true }
          - { os: macos-latest, target: x86_64-apple-darwin, runs: false }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, runs: true }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # On Linux it builds in a manylinux container, whose glibc is old.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out dist
      - name: Install the wheel and solve a board
        if: matrix.runs
        run: |
          python -m pip install --no-index --find-links dist marble-escape
          marbles solve boards/example.txt | grep -x 5
      - uses: actions/upload-artifact@v7
        with:
          name: release-wheel-${{ matrix.target }}
          path: dist/*.whl
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    # For Debian's Clang, which the site is built and tested with.
    container: rust:1-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          package-manager-cache: false
      - run: apt-get update -qq && apt-get install -y -qq clang chromium firefox-esr
      - run: rustup target add wasm32-wasip1
      - run: npm ci --prefix site && node site/build.js target/site
      - run: cargo build --release --locked
      - run: .ci/site target/site target/release/marbles
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  deploy:
    if: github.ref_type == 'tag'
    needs: [test, site]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  draft:
    if: github.ref_type == 'tag'
    needs: [test, build, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum marbles-* marble_escape-*.whl > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes marbles-* marble_escape-*.whl SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
