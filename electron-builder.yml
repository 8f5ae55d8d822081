appId: app.leadscreen
productName: Leadscreen
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  output: dist
  buildResources: resources

# Every library is already bundled into out.
files:
  - out/{lan,main,preload,renderer}/**
  - resources/generated/**
  - resources/window-icon.png
  - LICENSE
  - '!node_modules'
npmRebuild: false
electronLanguages: [en, en-US]
publish: null
# A deb is not built without one. The release workflow gives the repository's address.
extraMetadata:
  homepage: ''

# Tests drive a checkout through the inspector, so only packages have these.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, deb]
  executableName: leadscreen
  syncDesktopName: true
  category: Game;RolePlaying
  synopsis: A GM screen that remembers the house rules
  maintainer: The Leadscreen contributors
deb:
  packageCategory: games
  # electron-builder's own list lacks the first two.
  depends:
    - libasound2t64 | libasound2
    - libgbm1
    - libgtk-3-0
    - libnss3
    - libnotify4
    - libxss1
    - libxtst6
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - xdg-utils

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  # There is no certificate, and Apple silicon runs nothing without at least this ad-hoc signature.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: When you turn phones on, your players’ phones connect to Leadscreen over this network.
