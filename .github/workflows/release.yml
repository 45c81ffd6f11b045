name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up-desktop
      - name: Check that the tag names this version
        run: |
          version=v$(node --print 'require("./package.json").version')
          if [[ $GITHUB_REF_NAME != "$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json is at $version."
            exit 1
          fi
      - run: npm run build:app
      - name: Package, and sign if the secrets exist
        env:
          PARATYPE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
        run: |
          # A secret that does not exist arrives empty, and would be taken for a certificate.
          [[ -n $CSC_LINK ]] || unset CSC_LINK CSC_KEY_PASSWORD
          [[ -n $WIN_CSC_LINK ]] || unset WIN_CSC_LINK WIN_CSC_KEY_PASSWORD
          # On a tag, electron-builder would otherwise try to publish by itself.
          npm run dist -- --publish never
      - name: Add Rosetta, to start the Intel build
        if: runner.os == 'macOS'
        run: sudo softwareupdate --install-rosetta --agree-to-license
      - name: Install and play each package
        run: npm run test:packaged
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/paratype-chess-*.deb
            release/paratype-chess-*.tar.gz
            release/paratype-chess-*.dmg
            release/paratype-chess-*.exe

  draft:
    needs: [ci, installers]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum paratype-chess-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes paratype-chess-* SHA256SUMS
