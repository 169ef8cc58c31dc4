import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { buildBundles } from './command-bundle.js'
import { root } from './root.js'

// Diagnostics go to stderr: `pnpm oda` builds first, and its stdout carries only the result.
const compiler = spawn(join(root, 'node_modules/.bin/tsc'), ['-b'], { cwd: root, stdio: ['ignore', 2, 2] })
await Promise.all([once(compiler, 'exit'), buildBundles()])
process.exitCode = compiler.exitCode ?? 1
