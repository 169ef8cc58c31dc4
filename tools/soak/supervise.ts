import { once } from 'node:events'
import { mkdtempSync, realpathSync } from 'node:fs'
import { constants, tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { root } from '../root.js'
import { lasting, removeFolder } from './leaks.js'
import { describe, kill, marked, newMark } from './marked.js'
import { type Report, reportSchema, type Setting } from './part.js'
import { startHost } from './start-host.js'

/** Only a hang takes this long. */
const LIMIT_MINUTES = { short: 10, full: 45 }

/** A host is built ahead, because a loader has a thread, a process and descriptors of its own. */
export async function buildHost(entry: string, name: string): Promise<string> {
  const outfile = join(root, 'node_modules/.cache', `${name}.mjs`)
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    sourcemap: 'inline',
  })
  return outfile
}

/** Runs one part in a host of its own. Whatever happens, nothing of it is left afterwards. */
export async function supervise(
  script: string,
  choices: Omit<Setting, 'mark' | 'folder'>,
  wrapper?: (folder: string) => string[],
): Promise<Report> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-soak-')))
  const mark = newMark()
  const host = startHost(script, { ...choices, mark, folder }, { wrapper: wrapper?.(folder) })
  let [stdout, stderr] = ['', '']
  host.stdout.setEncoding('utf8').on('data', (text: string) => (stdout += text))
  host.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-8000)))
  const minutes = LIMIT_MINUTES[choices.short ? 'short' : 'full']
  const limit = setTimeout(() => {
    stderr += `\nThe host had not ended after ${minutes} minutes.`
    host.kill('SIGKILL')
  }, minutes * 60_000)
  function tidyUp(): void {
    clearTimeout(limit)
    process.off('SIGINT', interrupted).off('SIGTERM', interrupted)
    kill(marked(mark))
    removeFolder(folder)
  }
  function interrupted(signal: NodeJS.Signals): void {
    tidyUp()
    process.exit(128 + constants.signals[signal])
  }
  process.on('SIGINT', interrupted).on('SIGTERM', interrupted)
  try {
    const [code, signal] = (await once(host, 'close')) as [number | null, string | null]
    if (code !== 0) return { problems: [`the host ended with ${signal ?? code}\n${stderr}`], figures: [] }
    const { problems, figures } = reportSchema.parse(JSON.parse(stdout))
    // Node's warnings, such as one about too many listeners, count.
    if (stderr !== '') problems.push(`the host wrote to stderr\n${stderr}`)
    if (problems.length === 0) problems.push(...(await lasting(() => marked(mark).map(describe))))
    return { problems, figures }
  } finally {
    tidyUp()
  }
}
