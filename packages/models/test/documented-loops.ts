import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tokensOf } from '../../../tools/docs/markdown.js'
import { root } from '../../../tools/root.js'

/** The source of each loop on the manual's page, by its heading. */
export const LOOPS = Object.fromEntries(
  tokensOf(readFileSync(join(root, 'docs/models.md'), 'utf8')).flatMap((token, index, tokens) =>
    token.type === 'code' && token.lang === 'ts'
      ? [[tokens.slice(0, index).findLast(({ type }) => type === 'heading').text, token.text]]
      : [],
  ),
)

/** Compiles `sources` in `folder` as an app would: against the built packages and the SDKs' own types. */
export function compile(folder, sources) {
  const app = join(folder, 'app')
  mkdirSync(app)
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'))
  symlinkSync(join(root, 'packages/models/node_modules'), join(app, 'node_modules'))
  const files = Object.keys(sources).map(name => `${name}.mts`)
  for (const [name, source] of Object.entries(sources)) writeFileSync(join(app, `${name}.mts`), source)
  const checks = ['--strict', '--noUncheckedIndexedAccess', '--exactOptionalPropertyTypes', '--skipLibCheck']
  const settings = ['--module', 'nodenext', '--target', 'es2023', '--types', 'node']
  const tsc = join(root, 'node_modules/.bin/tsc')
  const { status, stdout } = spawnSync(tsc, [...checks, ...settings, ...files], {
    cwd: app,
    encoding: 'utf8',
  })
  return { status, problems: stdout, load: name => import(join(app, `${name}.mjs`)) }
}
