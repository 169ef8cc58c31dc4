import { normalize, writeType } from '@oda/schema-dsl/internal'
import ts from 'typescript'
import type { JobTool } from '../wire.js'

export const TOOLS_FILE = '/tools.d.ts'

/**
 * Each part of a result is marked with its tool's number, so the compiler carries that through variables, callbacks
 * and `Promise.all`. The mark is private, so a spread copy, which the program may add to, does not have it. A list is
 * told by `push`: comparing it with all of `Array` would take a third of a check's time.
 */
const MARKS = `
declare class From<N> { #from: N }
interface Pending<N, T> extends Promise<T> { readonly ' pending': N }
type Marked<N, T> = unknown extends T ? any
  : T extends null ? T
  : T extends string | number | boolean ? T & From<N>
  : T extends { push: Function; [index: number]: infer E } ? Array<Marked<N, E>> & From<N>
  : { [K in keyof T]: Marked<N, T[K]> } & From<N>
`

/** The global `tools`, with results only: arguments are compared with their schemas, which say more than types. */
export function declarationsOf(tools: readonly JobTool[]): string {
  const written = { aliases: new Map<string, string>(), objects: new Set<string>() }
  const results = tools.map(({ outputSchema }, index) => {
    const { text } = writeType(normalize(outputSchema ?? true), `Tool${index}`, 'Result', written, new Set())
    return `type Result${index} = Marked<${index}, ${text}>`
  })
  // A name may be cut at any dot: `tools.a.b` and `tools['a.b']` are one tool.
  const holders = new Map<string, { id: number; members: Set<string> }>()
  const at = (parts: readonly string[]): { id: number; members: Set<string> } => {
    const holder = holders.get(JSON.stringify(parts)) ?? { id: holders.size, members: new Set<string>() }
    holders.set(JSON.stringify(parts), holder)
    return holder
  }
  at([])
  for (const [spelling, tool] of bySpelling(tools)) {
    const [parts, index] = [spelling.split('.'), tools.indexOf(tool)]
    for (let end = 1; end <= parts.length; end++) {
      for (let start = 0; start < end; start++) {
        const name = JSON.stringify(parts.slice(start, end).join('.'))
        at(parts.slice(0, start)).members.add(`${name}: Holder${at(parts.slice(0, end)).id}`)
      }
    }
    at(parts).members.add(`(...args: any[]): Pending<${index}, Result${index}>`)
    if (tool.hasRaw) at(parts).members.add(`raw(...args: any[]): Pending<${index}, any>`)
  }
  const interfaces = [...holders.values()].map(
    ({ id, members }) => `interface Holder${id} { ${[...members].join('; ')} }`,
  )
  const named = [...written.aliases].map(([name, type]) => `type ${name} = ${type}`)
  return [
    MARKS,
    ...named,
    ...results,
    ...interfaces,
    'declare global { const tools: Holder0 }',
    'export {}',
  ].join('\n')
}

/** Exact names come last, so that no alias takes one. */
export function bySpelling(tools: readonly JobTool[]): Map<string, JobTool> {
  const aliases = tools.flatMap(tool => tool.spellings.map(spelling => [spelling, tool] as const))
  return new Map([...aliases, ...tools.map(tool => [tool.name, tool] as const)])
}

/** The number of the tool that a value of this type is from, or whose promise it is. Not for a union. */
export function markOf(type: ts.Type, mark: 'From' | 'Pending', checker: ts.TypeChecker): number | undefined {
  for (const part of type.isIntersection() ? type.types : [type]) {
    const symbol = part.getSymbol()
    if (symbol?.name !== mark || symbol.declarations?.[0]?.getSourceFile().fileName !== TOOLS_FILE) continue
    const [index] = checker.getTypeArguments(part as ts.TypeReference)
    if (index?.isNumberLiteral()) return index.value
  }
  return undefined
}

export const alternativesOf = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type])
