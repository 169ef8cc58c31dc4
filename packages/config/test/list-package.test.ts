import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaultCatalog as catalog } from '@oda/error-catalog'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { listPackage } from '../src/internal.js'

function configWith(text) {
  const path = join(tempFolder(), 'oda.json')
  writeFileSync(path, text)
  const list = folder =>
    listPackage({ path, folder, workspace: '/work', backupFolder: tempFolder(), catalog })
  return { list, read: () => readFileSync(path, 'utf8') }
}

test.each([
  ['', '{\n  "packages": [\n    "/new"\n  ]\n}\n'],
  ['{ "packages": ["a"] }', '{ "packages": ["a", "/new"] }'],
  ['{\n  "packages": [\n    // none\n  ]\n}', '{\n  "packages": [\n    // none\n    "/new"\n  ]\n}'],
  ['{"packages": [\r\n\t"a" // why\r\n]}', '{"packages": [\r\n\t"a", // why\r\n\t"/new"\r\n]}'],
  ['{"packages": [\n  "a",\n]}', '{"packages": [\n  "a",\n  "/new",\n]}'],
  ['{"packages": ["${workspaceFolder}/../new"]}', '{"packages": ["${workspaceFolder}/../new"]}'],
])('a package is listed once in %j, and all else stays', async (before, after) => {
  const { list, read } = configWith(before)
  await list('/new')
  expect(read()).toBe(after)
})

test('edits at the same time lose nothing', async () => {
  const { list, read } = configWith('{}')
  await Promise.all(['/a', '/b', '/c'].map(list))
  expect(JSON.parse(read()).packages.sort()).toEqual(['/a', '/b', '/c'])
})

test('a folder that would be read as another is refused', async () => {
  const { list, read } = configWith('{}')
  await expect(list('/${workspaceFolder}')).rejects.toThrow('would not be read back')
  expect(read()).toBe('{}')
})
