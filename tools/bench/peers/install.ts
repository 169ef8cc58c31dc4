import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../../root.js'

const DSH_PARTS =
  'attachment brand code-runtime code-runtime-worker-thread invariants llm scope session timeout typert-protocol'
/** The peers need Node 24, so every contender runs on it. This package is the binary alone, with no install script. */
const NODE = `node-${process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-' : ''}${process.platform}-${process.arch}`

const dependencies = {
  ...Object.fromEntries(DSH_PARTS.split(' ').map(part => [`@deepseek-ai/dsh-${part}`, '0.1.0-rc.8'])),
  '@deepseek-ai/cordis': '4.0.4',
  '@utcp/code-mode': '1.2.12',
  '@utcp/direct-call': '1.0.12',
  '@utcp/sdk': '1.1.2',
  'isolated-vm': '6.2.0',
  'quickjs-emscripten': '0.32.0',
  [NODE]: '24.21.0',
}

/** Installs the peers on first use, outside the workspace's lockfile. */
export function installPeers(): { folder: string; node: string } {
  const folder = join(root, 'node_modules/.cache/bench-peers')
  const manifest = JSON.stringify({ private: true, dependencies })
  const receipt = join(folder, 'installed.json')
  if (!existsSync(receipt) || readFileSync(receipt, 'utf8') !== manifest) {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'package.json'), manifest)
    const args = ['install', '--legacy-peer-deps', '--ignore-scripts', '--loglevel=error', '--prefix', folder]
    execFileSync('npm', args, { cwd: folder, stdio: ['ignore', 2, 2] })
    writeFileSync(receipt, manifest)
  }
  return { folder, node: join(folder, 'node_modules', NODE, 'bin/node') }
}
