import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPackageFolder, writePackageFolder } from '../src/index.js'
import { setUp } from './support.js'

test('a definition with code.client is saved with its browser half, unless it has two', async () => {
  const { outside } = await setUp()
  const about = { name: 'Panel', purpose: 'Show.', idPrefix: 'panel' }
  const folder = join(outside, 'saved')
  await expect(
    writePackageFolder(folder, { ...about, code: { client: 'one', browser: 'another' } }),
  ).rejects.toMatchObject({ code: 'DEFINITION_BROWSER_HALF_TWICE' })
  await writePackageFolder(folder, { ...about, code: { client: 'one' } })
  expect(await readPackageFolder(folder)).toEqual({ ...about, code: { browser: 'one' } })
})
