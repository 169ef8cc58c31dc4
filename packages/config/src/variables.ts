import { basename, sep } from 'node:path'
import { homeFolder } from '@oda/util/internal'

export interface VariableSources {
  readonly env: Readonly<Record<string, string | undefined>>
  readonly workspace: string
}

/** One `${…}` of a text. */
export interface Reference {
  readonly name: string
  /** `input` is a value that VS Code would ask the person for. */
  readonly kind: 'variable' | 'input'
  readonly value: string | undefined
  readonly hasDefault: boolean
}

const REFERENCE = /\$\{(env:|input:)?([A-Za-z_][\w-]*)(?::-([^}]*))?\}/g
/** `${config:x}` and its kin, Gemini's `$NAME`, opencode's `{env:NAME}` and Windows' `%NAME%`. */
const FOREIGN_REFERENCE = /\$\{|(?:^|[\s=:/])\$[A-Z_][A-Z\d_]+\b|\{(?:env|file):|%[A-Z_]{3,}%/

/** Fills in `${VAR}`, `${VAR:-default}`, `${env:VAR}` and the editors' own variables, and lists them. */
export function expand(
  written: string,
  { env, workspace }: VariableSources,
): { text: string; references: Reference[] } {
  const editors = new Map([
    ['workspaceFolder', workspace],
    ['workspaceFolderBasename', basename(workspace)],
    ['userHome', homeFolder()],
    ['pathSeparator', sep],
  ])
  const references: Reference[] = []
  const text = written.replace(
    REFERENCE,
    (_, prefix: string | undefined, name: string, fallback: string | undefined) => {
      const value =
        (prefix ? undefined : editors.get(name)) ?? (Object.hasOwn(env, name) ? env[name] : undefined)
      references.push({
        name,
        kind: prefix === 'input:' ? 'input' : 'variable',
        value,
        hasDefault: fallback !== undefined,
      })
      return value || fallback || ''
    },
  )
  return { text, references }
}

/** Whether `written` has a variable in a form that `expand` leaves as it is. */
export function hasForeignReference(written: string): boolean {
  return FOREIGN_REFERENCE.test(written.replace(REFERENCE, '_$3'))
}
