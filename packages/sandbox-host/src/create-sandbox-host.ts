import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import type { SandboxHost, Schemas } from '@oda/protocol'
import { createSchemas } from '@oda/schema-dsl'
import { installGlobals } from './globals/install-globals.js'
import { Harness } from './plugin/harness.js'
import { readPlugin } from './plugin/read-plugin.js'
import { RunningHalf, type Settings } from './running-half.js'
import { compileHalf, parseHalf } from './source/parse-half.js'
import { RunningCalls } from './tools/running-calls.js'

export interface SandboxHostOptions {
  /** How long a half may block before it is aborted, in milliseconds. Default: 5,000. */
  readonly syncMs?: number | undefined
  readonly catalog?: Catalog | undefined
  readonly json?: LosslessJson | undefined
  readonly schemas?: Schemas | undefined
}

/** The default `SandboxHost`: each half gets a `vm` context of its own. It is not a security boundary. */
export function createSandboxHost({
  syncMs = 5000,
  catalog = defaultCatalog,
  json = createLosslessJson({ catalog }),
  schemas = createSchemas({ catalog, json }),
}: SandboxHostOptions = {}): SandboxHost {
  if (typeof syncMs !== 'number' || !(syncMs > 0)) {
    const problems = 'syncMs must be a positive number of milliseconds'
    throw new Refusal(catalog, 'OPTIONS_INVALID', { caller: 'createSandboxHost', problems })
  }
  return sandboxHostWith({ syncMs, catalog, json, schemas })
}

export function sandboxHostWith(settings: Settings): SandboxHost {
  const { catalog } = settings
  const calls = new RunningCalls()
  return {
    check(source, half) {
      parseHalf(source, half, catalog)
    },
    async evaluate(source, scope) {
      const script = compileHalf(source, `${scope.pluginId}/host.js`, catalog)
      const half = new RunningHalf(scope, settings, calls)
      calls.expect(source, scope)
      const harness = new Harness(half)
      installGlobals(half, harness.expose())
      const body = half.realm.load(script) as () => unknown
      return half.call(body, returned => readPlugin(returned, half, harness), scope.signal)
    },
  }
}
