import assert from 'node:assert/strict'
import { chmodSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { nativePackages } from '../child-bundles.js'
import { root } from '../root.js'
import { writeFolder } from './folders.js'
import { readManifest } from './manifest.js'
import { run, userEnv } from './run.js'
import type { Tarball } from './tarballs.js'

/** An install from git has the command's bundle, and the root's dependencies instead of the command's. */
export function checkRootDependencies(): void {
  const { dependencies = {} } = readManifest(join(root, 'packages/cli'))
  const native = Object.fromEntries(nativePackages.map(name => [name, dependencies[name]]))
  assert.deepEqual(readManifest(root).dependencies, native)
}

// Each of these installs into `folder`, and resolves to the path of the `oda` that it gives.

export async function installTarballs(folder: string, tarballs: readonly Tarball[]): Promise<string> {
  await npmInstall(folder, ...tarballs.map(({ path }) => path))
  const lock = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, { resolved?: string }>
  }
  for (const [path, { resolved }] of Object.entries(lock.packages))
    if (/@oda\/[^/]+$/.test(path)) assert.match(resolved ?? '', /^file:/, `${path} is not from its tarball`)
  return join(folder, 'node_modules/.bin/oda')
}

export async function installFromGit(folder: string, repository: string): Promise<string> {
  await npmInstall(folder, `git+${pathToFileURL(repository).href}`)
  return join(folder, 'node_modules/.bin/oda')
}

export async function installFromGitGlobally(folder: string, repository: string): Promise<string> {
  await npmInstall(folder, '--global', '--prefix', folder, `git+${pathToFileURL(repository).href}`)
  return join(folder, 'bin/oda')
}

/** The `pnpm` on this user's path is one that fails. */
async function npmInstall(folder: string, ...args: string[]): Promise<void> {
  writeFolder(folder, { 'package.json': { private: true } })
  const traps = writeFolder(join(folder, 'path'), {
    pnpm: '#!/bin/sh\necho "pnpm: not found" >&2\nexit 127\n',
  })
  chmodSync(join(traps, 'pnpm'), 0o755)
  const env = userEnv()
  env.PATH = `${traps}${delimiter}${env.PATH}`
  await run(folder, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...args], env)
}
