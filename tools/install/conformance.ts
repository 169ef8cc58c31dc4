import assert from 'node:assert/strict'
import type { Projects } from './projects.js'
import { run, userEnv } from './run.js'

/** The export that makes each default implementation, and how many cases to run where each takes a process or a wait. */
const DEFAULTS: Readonly<Record<string, { factory: string; cases?: number }>> = {
  '@oda/error-catalog': { factory: 'createCatalog' },
  '@oda/lossless-json': { factory: 'createLosslessJson' },
  '@oda/schema-dsl': { factory: 'createSchemas' },
  '@oda/sandbox-host': { factory: 'createSandboxHost', cases: 12 },
  '@oda/plugin-registry': { factory: 'createPluginRegistry', cases: 12 },
  '@oda/confinement': { factory: 'createConfinement', cases: 4 },
  '@oda/code-runner': { factory: 'createCodeRunner', cases: 4 },
}

/** Runs the package's suite against its own implementation, with no test runner. */
export async function checkConformance({ tarball, alone }: Projects, node: string): Promise<void> {
  const { name } = tarball.manifest
  const suite = DEFAULTS[name]
  assert.ok(suite, `add ${name} to tools/install/conformance.ts`)
  const script = `
    import { ${suite.factory} as factory } from '${name}'
    import { conformance } from '${name}/conformance'
    const cases = conformance.slice(0, ${suite.cases})
    for (const each of cases) await each.run(factory).catch(cause => { throw new Error(each.name, { cause }) })
    console.log(cases.length, 'passed')`
  const printed = await run(alone, node, ['--input-type=module', '--eval', script], userEnv(node))
  assert.match(printed, /^[1-9]\d* passed$/m)
}
