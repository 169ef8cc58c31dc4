import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { buildBundles } from './command-bundle.js'
import { root } from './root.js'

async function compile(): Promise<void> {
  // Diagnostics go to stderr: `pnpm oda` builds first, and its stdout carries only the result.
  const compiler = spawn(join(root, 'node_modules/.bin/tsc'), ['-b'], { cwd: root, stdio: ['ignore', 2, 2] })
  await once(compiler, 'exit')
  process.exitCode = compiler.exitCode ?? 1
}

// The bundles are all that the `oda` command needs.
await Promise.all([process.argv.includes('--bundles-only') || compile(), buildBundles()])
