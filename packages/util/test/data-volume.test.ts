import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { dataVolumeAliases } from '../src/data-volume.js'

test('a path has a second name on the data volume only where both are one place', () => {
  const [volume, users, system] = [tempFolder(), tempFolder({ key: '' }), tempFolder({ key: '' })]
  // A link stands in for the firmlink: either way, both names have one device and inode.
  mkdirSync(dirname(join(volume, users)), { recursive: true })
  symlinkSync(users, join(volume, users))
  mkdirSync(join(volume, system))
  for (const path of [join(users, 'key'), join(users, 'not/yet')]) {
    expect(dataVolumeAliases(path, volume)).toEqual([volume + path])
    expect(dataVolumeAliases(volume + path, volume)).toEqual([path])
  }
  expect(dataVolumeAliases(join(system, 'key'), volume)).toEqual([])
  expect(dataVolumeAliases(join(system, 'absent'), volume)).toEqual([])
  expect(dataVolumeAliases(users, join(volume, 'absent'))).toEqual([])
})
