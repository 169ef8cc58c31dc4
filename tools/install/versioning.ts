import assert from 'node:assert/strict'
import { join } from 'node:path'
import { writeFolder } from './folders.js'
import { packageFolders, readManifest } from './manifest.js'
import { run } from './run.js'

/** A change to one package moves every package, and the root, to one new version. This rewrites `repository`'s files. */
export async function checkVersioning(repository: string): Promise<void> {
  const before = readManifest(repository).version
  writeFolder(join(repository, '.changeset'), {
    'one-change.md': `---\n'@oda/cli': patch\n---\n\nA change.\n`,
  })
  await run(repository, 'pnpm', ['exec', 'changeset', 'version'])
  const after = readManifest(repository).version
  assert.notEqual(after, before)
  for (const { name, version } of packageFolders(repository).map(readManifest))
    assert.equal(version, after, `${name} is at ${version}, and the root at ${after}`)
  await run(repository, 'pnpm', ['install', '--frozen-lockfile', '--prefer-offline'])
}
