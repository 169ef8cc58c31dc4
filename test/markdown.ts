import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect } from 'vitest'
import { tokensOf } from '../tools/docs/markdown.js'
import { root } from '../tools/root.js'
import { tempFolder } from './temp-folder.js'

const asProgram = (code: string) => `
import { createOda } from '@oda/runtime'
const oda = await createOda({ workspace: process.cwd(), mode: 'workspace-write' })
const args = { code: ${JSON.stringify(code)}, description: 'Run an example from the manual' }
const { isError, text } = await oda.chat().call('run_code', args)
await oda.close()
if (isError) throw new Error(text)
`

/** Runs an example as a user would: in plain Node, against the built packages, from an empty folder. */
export function runExample({ lang, code, output }) {
  const project = tempFolder({ 'example.mjs': lang === 'js' ? code : asProgram(code) })
  symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'))
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(project, 'example.mjs')], {
    cwd: tempFolder(),
    env: { ...process.env, FORCE_COLOR: '0', XDG_CONFIG_HOME: tempFolder(), XDG_STATE_HOME: tempFolder() },
    encoding: 'utf8',
    timeout: 60_000,
    killSignal: 'SIGKILL',
  })
  expect(status, `${code}\n\n${stderr}`).toBe(0)
  if (output !== undefined) expect(stdout.trimEnd()).toBe(output.trimEnd())
}

/** The anchors that GitHub gives to headings. */
function anchorsIn(markdown: string) {
  const seen = new Map<string, number>()
  return tokensOf(markdown)
    .filter(token => token.type === 'heading')
    .map(({ text }) => {
      const slug = text
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-')
      const earlier = seen.get(slug) ?? 0
      seen.set(slug, earlier + 1)
      return earlier === 0 ? slug : `${slug}-${earlier}`
    })
}

/** The relative links of `file` that lead to no file, or to no heading. */
export function brokenLinksIn(file: string) {
  const links = tokensOf(readFileSync(file, 'utf8')).flatMap(token =>
    token.type === 'link' || token.type === 'image' ? [token.href] : [],
  )
  return links.filter(link => {
    if (URL.canParse(link)) return false
    const [path, anchor] = link.split('#').map(decodeURIComponent)
    const target = path ? join(dirname(file), path) : file
    if (!existsSync(target)) return true
    return anchor && target.endsWith('.md') && !anchorsIn(readFileSync(target, 'utf8')).includes(anchor)
  })
}
