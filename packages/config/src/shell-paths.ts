import { homeFolder } from '@oda/util/internal'
import type { VariableSources } from './variables.js'

/** `~` at the start, after `--flag=` or `NAME=`, or as a variable's default. */
const TILDE = /(?<=^|^[\w.-]+=|\$\{[\w:]+:-)~(?=$|[/}])/g
/** `~` further on in a list such as `PATH`. In `host:~/file` it is another computer's. */
const LISTED_TILDE = /(?<=^[/.$][^:]*:(?:[^:]*:)*)~(?=$|[/:])/g
/** `$NAME` where a path or a part of one begins, as in `file://$HOME`. */
const VARIABLE = /(?<=^|[=:/,]|:-)\$([A-Z][A-Z\d_]+)\b/g

/**
 * `text` with the paths spelt out that a shell would spell out: `~`, `$USER`, and a variable such as `$HOME` whose value
 * is a path. Any other `$` stays, because passwords and scripts have them too.
 */
export function withShellPaths(text: string, env: VariableSources['env']): string {
  const home = env.HOME || homeFolder()
  return text
    .replace(TILDE, () => home)
    .replace(LISTED_TILDE, () => home)
    .replace(VARIABLE, (written, name: string) => {
      const value = name === 'HOME' ? home : env[name]
      return value && (value.startsWith('/') || name === 'USER') ? value : written
    })
}
