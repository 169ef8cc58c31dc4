import type { DeclaredTool } from '@oda/types'

/** `get-sum` as an identifier: `get_sum`. */
export function plainAlias(name: string): string {
  return name.replace(/\W/g, '_').replace(/^(?=\d|$)/, '_')
}

/** The names that a program may call a tool by. A namespace and a member may each be written exactly or by its alias. */
export function spellingsOf({ path, plainPath = path }: Pick<DeclaredTool, 'path' | 'plainPath'>): string[] {
  if (path.every((name, depth) => name === plainPath[depth])) return [path.join('.')]
  let spellings: string[][] = [[]]
  for (const [depth, name] of path.entries()) {
    const ways = [...new Set([name, plainPath[depth] ?? name])]
    spellings = spellings.flatMap(start => ways.map(way => [...start, way]))
  }
  return spellings.map(names => names.join('.'))
}
