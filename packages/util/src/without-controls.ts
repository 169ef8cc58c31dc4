import { stripVTControlCharacters } from 'node:util'

/** A server's words end up in terminals, where they must stay text. */
export function withoutControls(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/[^\P{Cc}\n\t]/gu, '')
}
