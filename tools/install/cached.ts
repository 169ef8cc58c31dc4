import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../root.js'

/** This package is Node's binary alone, with no install script. */
const NODE = `node-${process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-' : ''}${process.platform}-${process.arch}`

export interface CachedInstall {
  readonly folder: string
  /** The path of Node 24. */
  readonly node: string
}

/** Installs `dependencies` and Node 24 outside the workspace's lockfile, unless the same ones are already there. */
export function installCached(name: string, dependencies: Record<string, string>): CachedInstall {
  const folder = join(root, 'node_modules/.cache', name)
  const manifest = JSON.stringify({ private: true, dependencies: { ...dependencies, [NODE]: '24.21.0' } })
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
