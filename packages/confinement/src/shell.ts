export const shell = '/bin/sh'

/** One shell word that stands for exactly `text`. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}

/** Shell code that replaces the shell with its arguments, run with the variables that `packEnvironment` packed. */
export const execCommand = 'eval "unset ODA_ENV PWD OLDPWD SHLVL; $ODA_ENV"; exec "$@"'

/** Packs variables into one that means nothing to a loader or a runtime, so that they act on the command alone. */
export function packEnvironment(env: Readonly<Record<string, string>>): { ODA_ENV: string } {
  const statements = Object.entries(env).map(([name, value]) => {
    const assignment = quote(`${name}=${value}`)
    return /^[A-Za-z_]\w*$/.test(name) ? `export ${assignment}` : `set -- /usr/bin/env -- ${assignment} "$@"`
  })
  return { ODA_ENV: statements.join('; ') }
}
