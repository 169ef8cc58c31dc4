import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { tempFolder } from '../../../../test/temp-folder.js'
import { CLIENTS } from '../../src/setup/clients.js'
import { planSetup } from '../../src/setup/plan-setup.js'
import { planUndo } from '../../src/setup/plan-undo.js'
import { describe } from '../../src/setup/report.js'
import { settingsIn } from '../../src/setup/settings-text.js'

const APPS = process.platform === 'darwin' ? 'Library/Application Support' : '.config'
export const FILES = {
  'claude-code': '.claude.json',
  'claude-desktop': `${APPS}/Claude/claude_desktop_config.json`,
  cursor: '.cursor/mcp.json',
  vscode: `${APPS}/Code/User/mcp.json`,
  codex: '.codex/config.toml',
  gemini: '.gemini/settings.json',
  opencode: '.config/opencode/opencode.json',
}
export const CONFIG = '.config/oda/config.json'

/** A home folder with `files`, whose keys are paths or clients' names. Its projects lie in `work`. */
export function homeWith(files = {}, variables = {}) {
  const folder = tempFolder({ 'work/README': '' })
  vi.stubEnv('HOME', folder)
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks())
  const path = name => join(folder, FILES[name] ?? name)
  const env = Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value.replace('~', folder)]),
  )
  const named = names => names.split(' ').map(name => CLIENTS.find(client => client.name === name))
  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true })
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content)
    writeFileSync(
      path(name),
      isRaw ? content : JSON.stringify(content, null, 2).replaceAll('HOME/', `${folder}/`),
    )
  }
  function applied(plan) {
    plan.apply()
    return describe(plan).replaceAll(folder, '~')
  }
  for (const [name, content] of Object.entries(files)) write(name, content)
  vi.spyOn(process, 'cwd').mockReturnValue(path('work'))
  const plan = (names, flags = {}) => planSetup(named(names), flags, env)
  return {
    folder,
    path,
    write,
    plan,
    text: name => readFileSync(path(name), 'utf8'),
    read: name => settingsIn(readFileSync(path(name)), path(name)),
    /** Sets the clients up, and returns the plan's text. */
    setup: (names, flags?) => applied(plan(names, flags)),
    undo: names => applied(planUndo(named(names), env)),
    /** Every file and folder, with its permissions and bytes. */
    snapshot: () =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .toSorted()
        .map(name => {
          const found = statSync(join(folder, name))
          return [name, found.mode, found.isFile() && readFileSync(join(folder, name), 'latin1')]
        }),
  }
}
