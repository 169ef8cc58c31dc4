import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const adder = { path: ['package_run'], replaces: [] }

/** What the check says of the programs that are kept in `folder`, and how many there are. */
export async function judge(folder: string) {
  const lines = readdirSync(folder).flatMap(name => readFileSync(join(folder, name), 'utf8').split('\n'))
  const requests = [...new Set(lines)].filter(Boolean).map(line => JSON.parse(line))
  if (requests.length === 0) return { count: 0, complaints: [] }
  const checker = (await import('@oda/type-check')).createTypeChecker({ timeMs: 60_000 })
  const complaints = []
  for (const request of requests) {
    const { findings, incomplete } = await checker.check({ ...request, adder })
    const said = findings.map(({ line, column, message }) => `${line}:${column}: ${message}`)
    if (incomplete) said.push(incomplete)
    if (said.length > 0) complaints.push([request.program, ...said].join('\n'))
  }
  await checker.close()
  return { count: requests.length, complaints }
}

export function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'oda-corpus-'))
  provide('corpusFolder', folder)
  return async () => {
    const { count, complaints } = await judge(folder).finally(() => rmSync(folder, { recursive: true }))
    if (count > 0)
      console.log(`Type check: ${count} successful programs, ${complaints.length} with findings.`)
    if (complaints.length === 0) return
    console.error(complaints.join('\n\n'))
    process.exitCode = 1
  }
}
