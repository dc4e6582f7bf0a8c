appId: app.backlash.desktop
# The build bundles every library, so no node_modules go in.
files:
  - out/**
  - '!node_modules/**'
extraResources:
  - { from: LICENSE, to: licenses/backlash.txt }
  - { from: out/main/LICENSES.md, to: licenses/main.md }
  - { from: out/renderer/LICENSES.md, to: licenses/renderer.md }
npmRebuild: false
electronLanguages: [en-US, en-GB, en]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  target: { target: dmg, arch: [arm64, x64] }
  artifactName: ${productName}-${version}-${arch}.${ext}
  minimumSystemVersion: '13.0'
  category: public.app-category.role-playing-games
linux:
  target: [AppImage, deb]
  executableName: backlash
  category: Game;RolePlaying
  maintainer: The Backlash maintainers
publish: null
