import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { writeFolder } from './folders.js'
import { type Manifest, readManifest } from './manifest.js'
import { run } from './run.js'

const LEFTOVER = /\.tsbuildinfo$|\.tgz$|\.test\.|(^|\/)(test|compiled|coverage|node_modules)\//
const CHUNK = /oda-[A-Z0-9]{8}\.cjs/g

export interface Tarball {
  readonly path: string
  /** Its content, unpacked. */
  readonly folder: string
  readonly manifest: Manifest
}

export function unpackAll(destination: string): Promise<Tarball[]> {
  return Promise.all(
    readdirSync(destination).map(async name => {
      const path = join(destination, name)
      const folder = writeFolder(join(destination, basename(name, '.tgz')))
      await run(folder, 'tar', ['-xzf', path, '--strip-components=1'])
      return { path, folder, manifest: readManifest(folder) }
    }),
  )
}

/** A packed package has its licence and README, and nothing left over from a build, a run or a test. */
export function checkContents(folder: string): void {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile())
    .map(entry => relative(folder, join(entry.parentPath, entry.name)))
  for (const name of ['LICENSE', 'README.md']) assert.ok(files.includes(name), `${name} is missing`)
  const leftovers = files.filter(file => LEFTOVER.test(file))
  assert.deepEqual([...leftovers, ...staleChunks(join(folder, 'dist'))], [])
}

/** The chunks that the command's bundle does not lead to. */
function staleChunks(dist: string): string[] {
  if (!existsSync(join(dist, 'oda.cjs'))) return []
  const reached = new Set(['oda.cjs'])
  for (const name of reached) {
    // The bundle's long lines are wrapped, also inside strings.
    const text = readFileSync(join(dist, name), 'utf8').replaceAll('\\\n', '')
    for (const [chunk] of text.matchAll(CHUNK)) reached.add(chunk)
  }
  return readdirSync(dist).filter(name => name.match(CHUNK) && !reached.has(name))
}

export async function checkPublint({ folder }: Tarball): Promise<void> {
  const { messages, pkg } = await publint({ pkgDir: folder, pack: false })
  const complaints = messages.map(message => formatMessage(message, pkg, { color: false }))
  assert.deepEqual(complaints, [])
}
