packages:
  - packages/*

catalog:
  "@standard-schema/spec": ^1.1.0
  zod: ^4.6.0

# None of these needs its install script: the inspector comes built, and the others ship binaries in platform packages.
allowBuilds:
  "@modelcontextprotocol/inspector": false
  esbuild: false
  koffi: false
