// npm runs this in its own clone when it installs Oda from git, and then packs the root's `files`. It is plain
// JavaScript, since nothing may be installed yet.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import manifest from '../package.json' with { type: 'json' }

const PNPM = 'pnpm@12.30.1'
const { npm_execpath: packageManager = '', npm_config_global_prefix: prefix = '' } = process.env

/** @param {string[]} args */
function npm(...args) {
  const env = { ...process.env, CI: 'true' }
  execFileSync(process.execPath, [packageManager, ...args], { env, stdio: ['ignore', 2, 2] })
}

/** npm cannot read the workspace, so pnpm is fetched to build from the lockfile. */
function buildCommand() {
  const pnpm = ['exec', '--global=false', '--yes', `--package=${PNPM}`, '--', 'pnpm']
  npm(...pnpm, 'install', '--frozen-lockfile', '--ignore-scripts')
  npm(...pnpm, 'exec', 'tsx', 'tools/build.ts', '--bundles-only')
}

/**
 * npm prepares its clone with a second `npm install`. That one inherits `--global`, and so replaces the folder of the
 * install in progress, dependencies and all, with a link to the clone, which is about to be deleted. Once it has ended,
 * this puts the folder and the dependencies back, for the first npm to unpack into.
 */
function restoreGlobalFolder() {
  const clone = realpathSync('.')
  const folder = join(prefix, 'lib/node_modules/oda')
  const isSecondNpm = process.env._PACOTE_NO_PREPARE_ !== undefined
  if (isSecondNpm || !basename(clone).startsWith('git-clone')) return
  if (!existsSync(folder) || realpathSync(folder) !== clone) return
  unlinkSync(folder)
  mkdirSync(folder)
  const wanted = Object.entries(manifest.dependencies).map(entry => entry.join('@'))
  npm('install', '--global=false', `--prefix=${folder}`, '--no-save', '--ignore-scripts', ...wanted)
}

// pnpm runs this after each install in a checkout, where every command builds what it needs.
if (basename(packageManager) === 'npm-cli.js') {
  buildCommand()
  restoreGlobalFolder()
}
