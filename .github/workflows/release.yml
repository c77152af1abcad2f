# Builds the app and a program for each system, and puts them into a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  app:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: app/build
      - uses: actions/upload-artifact@v4
        with:
          name: app
          path: target/app/treemark.html
          if-no-files-found: error

  program:
    needs: app
    strategy:
      matrix:
        include:
          # Gradescope's image has this release's glibc, and `export gradescope` packs the program itself.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      TREEMARK_APP: ${{ github.workspace }}/target/app/treemark.html
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: app
          path: target/app
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo install --locked --path . --features app --target "$TARGET" --root installed
      - name: Try it
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          installed/bin/treemark validate 'exercises/games/*.yaml'
          installed/bin/treemark grade exercises/games/four-plies.yaml fixtures/class/submissions --out graded
          installed/bin/treemark app -o copy.html
      - name: Pack it
        run: |
          mkdir packed
          cp LICENSE-* installed/bin
          cd installed/bin
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../packed/treemark-$TARGET.zip" .
          else
            tar --create --gzip --file "../../packed/treemark-$TARGET.tar.gz" .
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packed
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: program
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --verify-tag --title "treemark $GITHUB_REF_NAME" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
