/** The packages, bottom layer first. A package imports only from layers below its own. */
const LAYERS: readonly (readonly string[])[] = [
  ['util'],
  ['error-catalog'],
  ['lossless-json'],
  ['types'],
  ['protocol', 'loopback'],
  ['schema-dsl', 'confinement', 'config', 'history'],
  ['code-runner', 'sandbox-host', 'plugin-registry', 'chat'],
  ['services', 'type-check'],
  ['agent-tools', 'half-process'],
  ['runtime'],
  ['mcp', 'openapi', 'ai-sdk', 'models'],
  ['console'],
  ['cli'],
]

export function layerOf(name: string): number | undefined {
  const layer = LAYERS.findIndex(names => names.includes(name))
  return layer === -1 ? undefined : layer
}
