import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageSurface } from '../tools/surface/package-surface.js'
import { publicSurface, SURFACE_FOLDER } from '../tools/surface/surface.js'
import { tempFolder } from './temp-folder.js'

test('the public surface is the one on record', async () => {
  const surface = await publicSurface()
  const advice = 'If the change only adds to the surface, run `pnpm surface`. Anything else breaks users.'
  expect(Object.keys(surface).toSorted(), advice).toEqual(readdirSync(SURFACE_FOLDER).toSorted())
  for (const [name, text] of Object.entries(surface))
    expect.soft(text, `${name}: ${advice}`).toBe(readFileSync(join(SURFACE_FOLDER, name), 'utf8'))
})

test('the record holds the types that an export leads to, and nothing private', () => {
  const folder = tempFolder({
    'package.json': JSON.stringify({ name: 'sample', exports: { '.': { types: './index.d.ts' } } }),
    'index.d.ts': "export * from './open.js';\nexport type { Json } from 'other';",
    'open.d.ts': `import type { Options } from './inner.js';
      /** Opens é. */
      export declare function open(options: Options): import('./inner.js').Handle;`,
    'inner.d.ts': `type Size = number;
      export interface Options { size?: Size; secret: 'secret' }
      export type Handle = string;
      export declare const secret: 1;`,
  })
  expect(packageSurface(folder).trimEnd().split('\n\n')).toEqual([
    '# sample\nJson\nopen',
    '# Declarations',
    'type Handle = string;',
    "interface Options { size?: Size; secret: 'secret' }",
    'type Size = number;',
    "function open(options: Options): import('./inner.js').Handle;",
  ])
})
