import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const manifestIn = folder => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** The folder of every package that installing these brings, by name. */
function installedWith(...packages) {
  const folders = new Map(packages.map(name => [`@oda/${name}`, join(root, 'packages', name)]))
  for (const folder of folders.values()) {
    const { dependencies, optionalDependencies, peerDependencies } = manifestIn(folder)
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
      const places = createRequire(join(folder, 'package.json')).resolve.paths(name)
      folders.set(name, realpathSync(places.map(place => join(place, name)).find(existsSync)))
    }
  }
  return folders
}

test('schema-dsl and plugin-registry bring no zod, and protocol brings its own', () => {
  expect([...installedWith('schema-dsl', 'plugin-registry').keys()]).not.toContain('zod')
  expect([...installedWith('protocol').keys()]).toContain('zod')
})

test('their declarations check with only what they bring', () => {
  const project = tempFolder()
  for (const [name, folder] of installedWith('schema-dsl', 'plugin-registry')) {
    const parts = name.startsWith('@oda/') ? ['package.json', 'dist'] : ['.']
    for (const part of parts)
      cpSync(join(folder, part), join(project, 'node_modules', name, part), { recursive: true })
  }
  writeFileSync(
    join(project, 'use.mts'),
    `import { createSchemas } from '@oda/schema-dsl'
    import { createPluginRegistry } from '@oda/plugin-registry'
    import '@oda/schema-dsl/conformance'
    import '@oda/plugin-registry/conformance'
    declare const packages: ReturnType<ReturnType<typeof createPluginRegistry>['open']>
    // @ts-expect-error
    packages.inspect('a').log[0].level satisfies number
    // @ts-expect-error
    createSchemas().adopt({}, 'neither')`,
  )
  const flags = '--ignoreConfig --noEmit --strict --module nodenext --lib es2023 --types node --typeRoots'
  const { stdout, status } = spawnSync(
    join(root, 'node_modules/.bin/tsc'),
    [...flags.split(' '), join(root, 'node_modules/@types'), 'use.mts'],
    { cwd: project, encoding: 'utf8' },
  )
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
})
