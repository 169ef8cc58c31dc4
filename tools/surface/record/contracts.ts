import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { root } from '../../root.js'
import { ONLY_WITH } from '../contract.js'

const LINE_WIDTH = 160

/** The command's flags, the config's keys, the console's routes and the built-in tools of a built checkout. */
export async function recordContracts(checkout: string): Promise<Record<string, string>> {
  const args = ['--import', 'tsx', join(root, 'tools/surface/record/contracts-main.ts'), checkout]
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: root })
  const files = JSON.parse(stdout, withoutNoise) as Record<string, unknown>
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, `${format(file)}\n`]))
}

/** Leaves out prose, which may be reworded, and what every schema from zod says. */
function withoutNoise(key: string, value: unknown): unknown {
  if (key === 'description' && typeof value === 'string' && ONLY_WITH.test(value)) return value
  const isProse = ['description', 'title', '$schema'].includes(key) && typeof value === 'string'
  const isIntegerRange = typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER
  const isAnyName = key === 'propertyNames' && JSON.stringify(value) === '{"type":"string"}'
  return isProse || isIntegerRange || isAnyName ? undefined : value
}

/** JSON in which whatever fits on a line is on one. */
function format(value: unknown, indent = ''): string {
  const inline = JSON.stringify(value)
  if (typeof value !== 'object' || !value || indent.length + inline.length <= LINE_WIDTH) return inline
  const isList = Array.isArray(value)
  const lines = Object.entries(value).map(
    ([key, item]) => `${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}${format(item, `${indent}  `)}`,
  )
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`
}
