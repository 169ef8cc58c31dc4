import type { CheckedTool, CheckRequest } from '@oda/protocol'
import { plainAlias, spellingsOf } from '@oda/protocol/internal'
import type { Job } from './wire.js'

export const nameOf = ({ path }: Pick<CheckedTool, 'path'>): string => path.join('.')

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? []

/** A namespace as a program may write it: as it is, and as an identifier. */
export const namespaceSpellings = (name: string): string[] => [name, plainAlias(name)]

/**
 * What the compiler needs for one program: only the tools that its text could name, so that thousands of others cost
 * nothing. Absent if the program cannot be about tools at all.
 */
export function jobFor({ program, tools, denied = [], changing = [], adder }: CheckRequest): Job | undefined {
  const words = new Set(wordsOf(program))
  const isWritten = (name: string): boolean => wordsOf(name).every(word => words.has(word))
  const isNamed = ({ path, plainPath = path }: CheckedTool): boolean =>
    path.every((name, depth) => isWritten(name) || isWritten(plainPath[depth] ?? name))
  const replaced = new Set(adder && isNamed(adder) ? adder.replaces : [])
  const named = tools.filter(isNamed).map(tool => ({
    name: nameOf(tool),
    spellings: spellingsOf(tool),
    isDenied: false,
    hasRaw: tool.hasRaw === true,
    ...(!replaced.has(nameOf(tool)) && { inputSchema: tool.inputSchema, outputSchema: tool.outputSchema }),
  }))
  const namedDenied = denied
    .filter(isNamed)
    .map(tool => ({ name: nameOf(tool), spellings: spellingsOf(tool), isDenied: true, hasRaw: true }))
  const known = new Set([
    ...changing,
    ...tools.flatMap(({ path }) => (path.length > 1 ? (path[0] ?? []) : [])),
  ])
  const namespaces = [...known].flatMap(namespaceSpellings).filter(name => words.has(name))
  if (!words.has('tools') && named.length + namespaces.length === 0) return undefined
  return { program: program.replace(/^\ufeff/, ''), tools: [...named, ...namedDenied], namespaces }
}
