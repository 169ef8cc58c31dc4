import assert from 'node:assert/strict'
import { existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, posix } from 'node:path'
import { root } from '../root.js'
import { writeFolder } from './folders.js'
import type { Manifest } from './manifest.js'
import type { Projects } from './projects.js'
import { run, userEnv } from './run.js'

/** Has nothing to import at run time. */
const TYPES_ONLY = '@oda/types'

/** Whether a package exports code for users, and so owes them an example. */
export function hasPublicCode({ name, exports = {} }: Manifest): boolean {
  return name !== TYPES_ONLY && Object.keys(exports).some(path => !path.endsWith('/internal'))
}

/** A module that imports every export path, and is both JavaScript and TypeScript. */
function importsOf({ name, exports = {} }: Manifest): string {
  return Object.keys(exports)
    .map((path, index) => {
      if (name === TYPES_ONLY) return `export * as path${index} from '${posix.join(name, path)}'`
      const attributes = path.endsWith('.json') ? ` with { type: 'json' }` : ''
      return `import * as path${index} from '${posix.join(name, path)}'${attributes}
if (Object.keys(path${index}).length === 0) throw new Error('${path} exports nothing')`
    })
    .join('\n')
}

/** The other checks catch an undeclared import only if the package cannot find any of `others` by accident. */
export function checkIsolation({ tarball: { manifest }, alone }: Projects, others: readonly string[]): void {
  const declared = { [manifest.name]: '', ...manifest.dependencies, ...manifest.peerDependencies }
  const home = realpathSync(join(alone, 'node_modules', manifest.name))
  const lookedIn = createRequire(join(home, 'package.json')).resolve.paths(manifest.name) ?? []
  // tsx puts the checkout on this process's NODE_PATH, which no check inherits.
  const folders = lookedIn.filter(folder => !folder.startsWith(root))
  const found = others.filter(name => folders.some(folder => existsSync(join(folder, name))))
  assert.deepEqual(new Set(found), new Set(Object.keys(declared)))
}

export async function checkImports({ tarball, alone }: Projects, node: string): Promise<void> {
  await run(alone, node, ['--input-type=module', '--eval', importsOf(tarball.manifest)], userEnv(node))
}

export async function checkTypes({ tarball, alone }: Projects): Promise<void> {
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    strict: true,
    skipLibCheck: false,
    resolveJsonModule: true,
    noEmit: true,
  }
  writeFolder(alone, {
    'imports.ts': importsOf(tarball.manifest),
    'tsconfig.json': { compilerOptions, files: ['imports.ts'] },
  })
  await run(alone, join(root, 'node_modules/.bin/tsc'), ['--project', '.'])
}

export async function checkExamples({ withExamples, examples }: Projects, node: string): Promise<void> {
  assert.notEqual(examples.length, 0, 'the README has no js example')
  const folders = { XDG_CONFIG_HOME: `${withExamples}-config`, XDG_STATE_HOME: `${withExamples}-state` }
  for (const { code, output } of examples) {
    writeFolder(withExamples, { 'example.js': code })
    const printed = await run(withExamples, node, ['example.js'], { ...userEnv(node), ...folders })
    if (output !== undefined) assert.equal(printed.trimEnd(), output.trimEnd())
  }
}
