import { createCodeRunner, type RunLimits } from '@oda/code-runner'
import { createConfinement } from '@oda/confinement'
import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { createProcessSandboxHost } from '@oda/half-process'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import { createPluginRegistry } from '@oda/plugin-registry'
import type {
  Access,
  BackendChoice,
  CodeRunner,
  Confinement,
  PluginRegistry,
  SandboxHost,
  Schemas,
} from '@oda/protocol'
import { type HalvesPlace, unenforced } from '@oda/protocol/internal'
import { createSandboxHost } from '@oda/sandbox-host'
import { createSchemas } from '@oda/schema-dsl'

/** The parts of Oda that can be replaced. Each package's `./conformance` export proves a replacement. */
export interface Layers {
  readonly catalog: Catalog
  readonly json: LosslessJson
  readonly schemas: Schemas
  readonly confinement: Confinement
  readonly codeRunner: CodeRunner
  readonly sandboxHost: SandboxHost
  readonly pluginRegistry: PluginRegistry
}

/** Fills in the layers that were not replaced, each built on the ones before it. */
export function assembleLayers(
  given: Partial<Layers>,
  { backend, halves }: { backend: BackendChoice; halves: HalvesPlace },
  { syncMs, halvesMiB, ...limits }: RunLimits & { syncMs: number; halvesMiB: number },
): Layers {
  const catalog = given.catalog ?? defaultCatalog
  const json = given.json ?? createLosslessJson({ catalog })
  const schemas = given.schemas ?? createSchemas({ catalog, json })
  const confinement = given.confinement ?? createConfinement({ backend, catalog })
  const codeRunner = given.codeRunner ?? createCodeRunner({ limits, confinement, catalog, json })
  const replaced = (['sandboxHost', 'pluginRegistry'] as const).find(layer => given[layer])
  if (halves === 'process' && replaced) {
    const problems = `halves: 'process' has no effect beside layers.${replaced}; build that layer on createProcessSandboxHost from @oda/half-process instead`
    throw new Refusal(catalog, 'OPTIONS_INVALID', { caller: 'createOda', problems })
  }
  const sandboxHost =
    given.sandboxHost ??
    (halves === 'process'
      ? createProcessSandboxHost({ syncMs, halvesMiB, catalog, json, schemas })
      : createSandboxHost({ syncMs, catalog, json, schemas }))
  const pluginRegistry = given.pluginRegistry ?? createPluginRegistry({ sandboxHost, catalog, json })
  return { catalog, json, schemas, confinement, codeRunner, sandboxHost, pluginRegistry }
}

/** Refuses an access with a restriction that a replaced layer may ignore. */
export function assertEnforced(access: Access, layers: Layers): void {
  for (const layer of ['confinement', 'codeRunner'] as const) {
    const restriction = unenforced(access, layers[layer])
    if (restriction) throw new Refusal(layers.catalog, 'RESTRICTION_UNENFORCED', { restriction, layer })
  }
}
