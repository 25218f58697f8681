# Builds the installers of all three systems for a tag, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # A bundle runs only on systems at least as new as the one that built it.
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v6
      - name: Test, build, and see the game paint
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, product: "*.exe" }
          - { system: macos-latest, product: "*.dmg" }
          - { system: macos-15-intel, product: "*.dmg" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python run.py package
      - name: Install the game, and see it paint
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*.exe) -ArgumentList /S -Wait
          .venv/Scripts/python packaging/see_it_paint.py "$env:LOCALAPPDATA/Programs/FreeCell Qt/freecell-qt.exe"
      - name: See the game paint
        if: runner.os == 'macOS'
        run: .venv/bin/python packaging/see_it_paint.py "dist/FreeCell Qt.app/Contents/MacOS/freecell-qt"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/${{ matrix.product }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
