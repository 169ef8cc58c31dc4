import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { buildChildBundles } from './child-bundles.js'
import { buildPageBundles } from './page-bundles.js'
import { root } from './root.js'

// Diagnostics go to stderr: `pnpm oda` builds first, and its stdout carries only the result.
const compiler = spawnSync(join(root, 'node_modules/.bin/tsc'), ['-b'], {
  cwd: root,
  stdio: ['ignore', 2, 2],
})
if (compiler.error) throw compiler.error
await Promise.all([buildChildBundles(), buildPageBundles()])
process.exitCode = compiler.status ?? 1
