import { execFile } from 'node:child_process'
import { delimiter, dirname } from 'node:path'
import { root } from '../root.js'

const COMMAND_TIMEOUT_MS = 10 * 60 * 1000

/** What npx, pnpm and tsx add to the environment of a script. The user's own settings, such as a registry, stay. */
const FROM_THE_CHECKOUT =
  /^(NODE_PATH|NODE_OPTIONS|INIT_CWD|npm_(command|execpath|lifecycle_.+|package_.+|config_(call|package|yes|local_prefix|user_agent)))$/i

/** The environment of someone who has no checkout, and whose `node` is the given one. */
export function userEnv(node = process.execPath): Record<string, string> {
  const kept = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined || FROM_THE_CHECKOUT.test(name) ? [] : [[name, value] as const],
  )
  const folders = (process.env.PATH ?? '').split(delimiter).filter(folder => !folder.startsWith(root))
  return { ...Object.fromEntries(kept), PATH: [dirname(node), ...folders].join(delimiter), FORCE_COLOR: '0' }
}

/** Resolves to the command's stdout. A failure carries all that it printed. */
export function run(cwd: string, command: string, args: readonly string[], env = userEnv()): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env, timeout: COMMAND_TIMEOUT_MS, maxBuffer: Infinity }
    execFile(command, args, options, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`))
      else resolve(stdout)
    }).stdin?.end()
  })
}
