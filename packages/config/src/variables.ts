import { basename, sep } from 'node:path'
import type { Secrets } from './config.js'
import { homeFolder } from './home-folder.js'
import { looksSecret } from './secrets.js'

export interface Surroundings {
  readonly env: Readonly<Record<string, string | undefined>>
  readonly workspace: string
  readonly secrets: Secrets
}

const REFERENCE = /\$\{(env:|input:)?([A-Za-z_][\w-]*)(?::-([^}]*))?\}/g

/** Fills in `${VAR}`, `${VAR:-default}`, `${env:VAR}` and the editors' own variables. `report` hears of what it cannot. */
export function expand(
  text: string,
  { env, workspace, secrets }: Surroundings,
  report: (problem: string) => void,
): string {
  const editors = new Map([
    ['workspaceFolder', workspace],
    ['workspaceFolderBasename', basename(workspace)],
    ['userHome', homeFolder()],
    ['pathSeparator', sep],
  ])
  return text.replace(
    REFERENCE,
    (whole, prefix: string | undefined, name: string, fallback: string | undefined) => {
      if (prefix === 'input:') {
        report(
          `${whole} asks for input, which Oda does not do; use an environment variable, as in \${MY_TOKEN}`,
        )
        return ''
      }
      const value =
        (prefix ? undefined : editors.get(name)) ?? (Object.hasOwn(env, name) ? env[name] : undefined)
      if (value && looksSecret(name, value)) secrets.add(value)
      if (value === undefined && fallback === undefined) {
        report(`the variable ${name} is not set; set it, or give a default, as in \${${name}:-value}`)
      }
      return value || fallback || ''
    },
  )
}
