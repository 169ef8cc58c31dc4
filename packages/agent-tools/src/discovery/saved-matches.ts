import type { Catalog } from '@oda/error-catalog'
import type { Access, ToolContext } from '@oda/protocol'
import { type SavedProgram, SavedPrograms } from './saved-programs.js'
import type { Searchable } from './search-index.js'

/** A saved program's export, in the form in which it is searched beside the tools. */
export interface SavedMatch extends Searchable {
  readonly saved: SavedProgram
}

/** Gives a chat's saved exports. An unchanged one is the same object each time, so that it is indexed once. */
export function savedMatches(access: Access, catalog: Catalog): (call: ToolContext) => Promise<SavedMatch[]> {
  let folder: SavedPrograms | undefined
  let known = new Map<SavedProgram, SavedMatch>()
  return async ({ notice, signal }) => {
    folder ??= new SavedPrograms(access, catalog)
    const matchOf = (saved: SavedProgram): SavedMatch => {
      const { name, path, description } = saved
      return known.get(saved) ?? { name, path: [path, name], description, title: 'saved program', saved }
    }
    known = new Map((await folder.list(notice, signal)).map(saved => [saved, matchOf(saved)]))
    return [...known.values()]
  }
}

/** Its import line, then its doc comment if that is wanted, and its signature. */
export function declareSaved(
  { importLine, description, signature }: SavedProgram,
  withComment: boolean,
): string {
  const comment = withComment && description ? description.split(/\r\n|[\n\r\u2028\u2029]/) : []
  return [importLine, ...[...comment, signature].map(line => `// ${line}`)].join('\n')
}
