packages:
  - packages/*

catalog:
  "@standard-schema/spec": ^1.1.0
  zod: ^4.6.0

# Both ship their binaries in platform packages, so their install scripts are not needed.
allowBuilds:
  esbuild: false
  koffi: false
