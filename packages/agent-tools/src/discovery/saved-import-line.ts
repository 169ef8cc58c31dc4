import { posix } from 'node:path'
import type { FileExport } from '@oda/code-runner/internal'
import { plainNameSchema } from '@oda/protocol'

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u

/** The name that a program gets an export under, and the line that gets it. */
export function importOf(
  path: string,
  { exported, local }: FileExport,
): { name: string; importLine: string } {
  const from = quoted(`./${path}`)
  if (exported === 'default') {
    const name = usableName(local ?? posix.parse(path).name)
    return { name, importLine: `import ${name} from ${from}` }
  }
  const name = usableName(exported)
  const renamed =
    name === exported ? name : `${IDENTIFIER.test(exported) ? exported : quoted(exported)} as ${name}`
  return { name, importLine: `import { ${renamed} } from ${from}` }
}

/** A name that can be declared, and that hides nothing that a program needs. */
function usableName(wanted: string): string {
  const camel = wanted.replace(/[^\p{ID_Continue}$]+(.?)/gsu, (_, next: string) => next.toUpperCase())
  const name = IDENTIFIER.test(camel) ? camel : `_${camel}`
  const isKept = name === 'tools' || (/^\w+$/.test(name) && !plainNameSchema.safeParse(name).success)
  return isKept ? `${name}_` : name
}

/** A string literal on one line, with nothing in it that a terminal would act on. */
function quoted(text: string): string {
  const escaped = text
    .replace(/['\\]/g, '\\$&')
    .replace(
      /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
      unit => `\\u{${unit.charCodeAt(0).toString(16)}}`,
    )
  return `'${escaped}'`
}
