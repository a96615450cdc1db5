name: Builds

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, program: dist/Sevens/Sevens, video: x11 }
          - { runner: windows-2025, program: dist/Sevens/Sevens.exe, video: windows }
          - { runner: macos-15, program: dist/Sevens.app/Contents/MacOS/Sevens, video: cocoa }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"

      - name: Install Xvfb
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xauth

      - name: Build
        run: python packaging/run.py build

      # The Windows program has no console, and prints only into a pipe.
      - name: Self-check, in a real window
        env:
          SDL_VIDEODRIVER: ${{ matrix.video }}
        run: |
          command=("$PROGRAM" --self-check)
          [ "$RUNNER_OS" != Linux ] || command=(xvfb-run -a "${command[@]}")
          "${command[@]}" 2>&1 | cat

      - name: The same cards as the source
        run: |
          python=.venv/bin/python
          [ "$RUNNER_OS" != Windows ] || python=.venv/Scripts/python
          "$python" packaging/compare_builds.py "$PROGRAM"

      - uses: actions/upload-artifact@v7
        with:
          name: Sevens-${{ runner.os }}
          path: dist/Sevens-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes
          --notes "$(cat packaging/SOURCES.txt)" Sevens-*
