import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { backends, installIn, oda } from './support.js'

const crlf = text => text.replaceAll('\n', '\r\n')
const utf16 = text => Buffer.from(text, 'utf16le')
const SAVINGS = [
  ['nothing odd', text => text],
  ['a BOM and CRLF', text => `\ufeff${crlf(text)}`],
  ['lone CR', text => text.replaceAll('\n', '\r')],
  ['UTF-16 LE', text => utf16(`\ufeff${crlf(text)}`)],
  ['UTF-16 BE', text => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 and no BOM', text => utf16(text)],
]

const FILES = {
  'oda.json': '// Mine\n{\n  "packages": ["pâckage"], /* é */\n  "mode": "workspace-write",\n}\n',
  'pâckage/oda-package.json':
    '// Mine\n{\n  "formatVersion": 1,\n  "name": "é",\n  "purpose": "Greet.",\n  "idPrefix": "greet",\n}\n',
  'pâckage/host.js': `#!/usr/bin/env node
// Greets
return { apply(ctx) {
  harness.registerTool(ctx, harness.defineTool({
    name: 'greet', description: 'Greet.', parameters: {},
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: () => \`é\n😀\`,
  }))
} }
`,
  'pâckage/browser.js': '#!/usr/bin/env node\n// Shows nothing\nreturn { apply() {} }\n',
  'main.ts': `#!/usr/bin/env -S oda run
// Fails on purpose
const text: string = \`é\n\`
console.log(JSON.stringify([text, await tools.greet()]))
void '😀'; throw new Error('é')
`,
}
const FAILURE = `Error: code run failed (exception): Error: é
    at program.ts:6:18

  4 | \`
  5 | console.log(JSON.stringify([text, await tools.greet()]))
> 6 | void '😀'; throw new Error('é')
    |                  ^
Captured output:
["é\\n","é\\n😀"]
`

function saved(files, save = text => text, folder = tempFolder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), save(text))
  }
  return folder
}

describe.each(SAVINGS)('saved with %s', (_, save) => {
  test.each(backends)('a config, a package and a program give the same result under %s', async backend => {
    const cwd = saved(FILES, save)
    const { stdout, stderr } = await oda(['run', 'main.ts', '--config', 'oda.json', '--backend', backend], {
      cwd,
    })
    expect(stdout, stderr).toContain(FAILURE)
  })

  test('a syntax error on standard input has the same place', async () => {
    const { stdout } = await oda(['run', '-'], { input: save('#!/bin/oda\n// é\n"é😀" + )\n') })
    expect(stdout).toContain('at program.ts:3:9\n\n  1 | #!/bin/oda\n  2 | // é\n> 3 | "é😀" + )\n')
  })

  test.each([
    ['pâckage/oda-package.json', '// é\n{\n  "name": "é" 1 }', 'oda-package.json:3:15: not valid JSON'],
    ['pâckage/host.js', '#!/bin/oda\n// é\n"é😀" + )\n', '3 | "é😀" + )\n  |         ^'],
    ['pâckage/browser.js', '#!/bin/oda\n// é\n"é😀" + )\n', '3 | "é😀" + )\n  |         ^'],
  ])('a mistake in %s has the same place', async (name, text, place) => {
    const cwd = saved({ ...FILES, [name]: text }, save)
    expect((await oda(['package', 'check', 'pâckage'], { cwd })).stderr).toContain(place)
  })
})

const USES_PATHS = `import { word } from './lib.mjs'
import { writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
writeFileSync(new URL('a.txt', import.meta.url), word)
writeFileSync(tmpdir() + '/b.txt', word)
const missing = await import('./missing.mjs').catch(error => error.message.split('. ')[0])
const { stdout } = await tools.bash({ command: 'cat a.txt; touch "$TMPDIR/c" && echo' })
const found = await tools.search_files({ pattern: word, glob: '*.txt' })
return [await tools.greet(), stdout, found, missing, require('./data.json')]
// Long enough to be parsed in a process of its own: ${'.'.repeat(40_000)}`

describe.each(backends)('under %s', backend => {
  test.each([
    ['spaces and composed accents', 'Mes données (2)'.normalize('NFC')],
    ['decomposed accents', 'données 日本'.normalize('NFD')],
    ['URL syntax', '100% #1 a%20b?c'],
    ['shell and glob syntax', `it's "$HOME" [a] {b,c} *:=;`],
  ])(
    'the install, workspace, temp folder, config, package and program may have %s in their paths',
    (_, name) => {
      const root = tempFolder()
      const [project, files, workspace, temp] = ['install', 'files', 'work', 'temp'].map(use =>
        join(root, use, name),
      )
      saved({ ...FILES, [`${name}.ts`]: USES_PATHS }, undefined, files)
      saved({ 'lib.mjs': 'export const word = "né"', 'data.json': '\ufeff[1]' }, undefined, workspace)
      mkdirSync(temp, { recursive: true })
      const flags = ['--config', join(files, 'oda.json'), '--workspace', workspace, '--backend', backend]
      const { stdout, stderr } = spawnSync(
        process.execPath,
        [join(installIn(project), 'bin/oda.js'), 'run', join(files, `${name}.ts`), '--json', ...flags],
        {
          env: { PATH: process.env.PATH, TMPDIR: temp, XDG_CONFIG_HOME: files, XDG_STATE_HOME: files },
          encoding: 'utf8',
        },
      )
      expect(JSON.parse(stdout || '{}').value?.value, stdout + stderr).toEqual([
        'é\n😀',
        'né\n',
        [{ path: 'a.txt', line: 1, text: 'né' }],
        "Cannot find module './missing.mjs'",
        [1],
      ])
    },
  )
})
