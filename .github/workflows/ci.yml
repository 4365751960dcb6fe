# Tests every change on all three systems. A tag such as v1.2.3 also releases the installers.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/toolchains
      - uses: Swatinem/rust-cache@v2
      - run: npm test

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linux programs run on the system they were linked on and newer ones, so the container is
          # the oldest.
          - { os: ubuntu-latest, container: "ubuntu:22.04", kinds: deb rpm appimage }
          - { os: macos-latest, kinds: dmg }
          - { os: windows-latest, kinds: msi }
    runs-on: ${{ matrix.os }}
    container:
      # With no image, the job runs on the runner itself.
      image: ${{ matrix.container }}
      # An AppImage mounts itself, through FUSE.
      options: --device /dev/fuse --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 90
    env:
      HAS_WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install --yes ca-certificates curl fuse3 git
          curl --proto '=https' --fail --silent https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/toolchains

      - name: Check that the tag names the version in Cargo.toml
        run: |
          id=$(cargo pkgid ferromino)
          echo "The version is ${id##*[#@]}"
          test "$GITHUB_REF_NAME" = "v${id##*[#@]}"

      - name: Import the Windows certificate
        if: runner.os == 'Windows' && env.HAS_WINDOWS_CERTIFICATE == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $signer = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password |
            Where-Object HasPrivateKey
          Remove-Item $file
          "WINDOWS_CERTIFICATE_THUMBPRINT=$($signer.Thumbprint)" >> $env:GITHUB_ENV

      - run: npm run package
        env:
          APPLE_CERTIFICATE: ${{ runner.os == 'macOS' && secrets.APPLE_CERTIFICATE || '' }}
          APPLE_CERTIFICATE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}

      - name: Install, play and remove each installer
        run: npm run test:package -- ${{ matrix.kinds }}

      - name: Keep the picture of the robot's game
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: picture-${{ runner.os }}
          path: target/pictures

      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/*/*.deb
            target/release/bundle/*/*.rpm
            target/release/bundle/*/*.AppImage
            target/release/bundle/*/*.dmg
            target/release/bundle/*/*.msi

  release:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          path: artifacts
      - name: Publish the installers with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mkdir release
          find artifacts -type f -exec mv {} release \;
          cd release
          sha256sum Ferromino* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes Ferromino* SHA256SUMS
