import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { root } from '../../tools/root.js'
import { breaksBetween } from '../../tools/surface/judge/breaks.js'
import { CURRENT_FOLDER, RELEASED_FOLDER, readSurface, surfaceOf } from '../../tools/surface/surface.js'

let built
beforeAll(async () => {
  built = await surfaceOf(root)
})

test.each(readdirSync(RELEASED_FOLDER))('the build only adds to the surface of %s', release => {
  expect(breaksBetween(readSurface(join(RELEASED_FOLDER, release)), built)).toEqual([])
})

test('the surface of the build is the one on record', () => {
  const recorded = readSurface(CURRENT_FOLDER)
  expect(Object.keys(built).toSorted(), 'Run `pnpm surface`.').toEqual(Object.keys(recorded).toSorted())
  for (const [name, text] of Object.entries(built))
    expect.soft(text, `${name}: run \`pnpm surface\`.`).toBe(recorded[name])
})

test('changes to the real surface are found in each of its parts', () => {
  const changed = { ...built }
  for (const [file, from, to] of [
    ['declarations.d.ts', /^ +RUN_DEADLINE:/m, 'RUN_LATE:'],
    ['declarations.d.ts', 'readonly hidden?: readonly string[];', ''],
    ['declarations.d.ts', 'export interface CodeRunner {', '$& pause(): void;'],
    ['declarations.d.ts', /(interface Leaves \{[^}]*integer: )number/, '$1bigint'],
    ['exports/@oda/runtime.d.ts', '  createOda,\n', ''],
    ['command.json', '"--eval"', '"--evaluate"'],
    ['config.json', '"maxResultCharacters"', '"maxCharacters"'],
    ['routes.json', '"GET /output"', '"POST /output"'],
    ['tools.json', '"required": ["pattern"]', '"required": ["pattern", "glob"]'],
  ])
    changed[file] = changed[file].replace(from, to)

  const breaks = breaksBetween(readSurface(join(RELEASED_FOLDER, '9608f3a')), changed).join('\n')
  for (const line of [
    '.RUN_DEADLINE was removed',
    '.hidden was removed',
    '.pause is new and required',
    'was number, and is now bigint',
    '@oda/runtime: createOda was removed',
    'oda run: input.--eval was removed',
    'config: input.maxResultCharacters was removed',
    'GET /output was removed',
    'search_files: input.glob is now required',
  ])
    expect.soft(breaks).toContain(line)
})

test('the record of a release is never rewritten', () => {
  const args = ['--import', 'tsx', 'tools/surface/main.ts', '--release', '9608f3a']
  expect(spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'The release "9608f3a" is on record already, and such a record is never rewritten.\n',
  })
})
