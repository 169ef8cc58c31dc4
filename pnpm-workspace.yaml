packages:
  - .
  - packages/*

# npm reads the root's package.json to install from git, and knows neither `workspace:` nor `catalog:`.
# So the root's tests, tools and examples get the packages from here.
publicHoistPattern:
  - "@oda/*"

catalog:
  "@standard-schema/spec": ^1.1.0
  zod: ^4.6.0

# None of these needs its install script: the inspector comes built, and the others ship binaries in platform packages.
allowBuilds:
  "@modelcontextprotocol/inspector": false
  esbuild: false
  koffi: false

# These two offer instructions for coding agents, which nothing here uses.
permissions:
  "@modelcontextprotocol/inspector":
    skills: false
  ai:
    skills: false
