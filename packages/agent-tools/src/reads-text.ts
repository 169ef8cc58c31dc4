import type { Access } from '@oda/protocol'
import { limitsReads } from '@oda/util/internal'

const PATHS_CHARACTERS = 120

/** The sentence of a tool's description that says what can be read, where that is limited. */
export function readsText(access: Access): string | undefined {
  if (!limitsReads(access)) return undefined
  const paths = [...(access.readable ?? []), ...(access.writable ?? [])].join(', ')
  const more = paths && `, ${paths.length <= PATHS_CHARACTERS ? paths : 'folders that the user allowed'}`
  return `Only the workspace${more} and the system's programs can be read; other paths look missing or denied.`
}
