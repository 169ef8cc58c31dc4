import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { createConfinement } from '@oda/confinement'
import { onTestFinished } from 'vitest'
import { bin, connect, run } from '../mcp/support.js'
import { tempFolder } from '../temp-folder.js'

const NOBODY = 65534

/** The command lines that start a program as each user. Only root can become another. */
function usersToBe() {
  if (process.getuid() !== 0) return { 'this user': [] }
  const becoming = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
  const canRead =
    spawnSync(becoming[0], [...becoming.slice(1), 'env', process.execPath, '--check', bin]).status === 0
  // Where the checkout is closed to others, a user namespace gives a user without privileges who can still read it.
  return {
    root: [],
    nobody: canRead ? becoming : ['unshare', `--map-user=${NOBODY}`, `--map-group=${NOBODY}`],
  }
}

const backends = (await createConfinement().survey()).filter(({ usable }) => usable)

/** Every usable Linux backend, with every user. */
export const seats = backends
  .filter(({ backend }) => backend !== 'seatbelt')
  .flatMap(({ backend }) => Object.entries(usersToBe()).map(([user, prefix]) => ({ backend, user, prefix })))

/** A developer's home with a workspace, `work`, and `oda mcp` in Workspace Write. Paths in `files` count from the home. */
export async function openDesk(
  { backend, prefix },
  { files = {}, config = () => ({}), env = {}, prepare } = {},
) {
  const home = tempFolder({ '.gitconfig': '[user]\nname = Tester\nemail = tester@example.com\n', ...files })
  const work = join(home, 'work')
  for (const folder of [work, join(home, '.config/oda')]) mkdirSync(folder, { recursive: true })
  const variables = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, NO_COLOR: '1' }
  /** Runs a script unconfined, as the one who runs the tests. */
  const outside = script =>
    execFileSync('sh', ['-ec', script], { cwd: home, env: variables, encoding: 'utf8', stdio: 'pipe' })
  if (prepare) outside(prepare)
  writeFileSync(
    join(home, '.config/oda/config.json'),
    JSON.stringify({ mode: 'workspace-write', backend, ...config(home) }),
  )
  if (prefix[0] === 'setpriv') outside(`chown -R ${NOBODY}:${NOBODY} .`)

  const [command, ...args] = [
    ...prefix,
    process.execPath,
    '-r',
    join(import.meta.dirname, 'names.cjs'),
    bin,
    'mcp',
    '--tools=both',
  ]
  const transport = new StdioClientTransport({
    command,
    args,
    cwd: work,
    env: { ...variables, ...env },
    stderr: 'pipe',
  })
  const seen = { log: '', questions: [] }
  transport.stderr.on('data', chunk => (seen.log += chunk))
  const client = await connect(transport, '2025-11-25', ({ message }) => {
    seen.questions.push(message)
    return { action: 'accept', content: {} }
  })
  onTestFinished(() => client.close())

  const program = async code => (await run(client, code)).text
  async function call(name, args) {
    const { content } = await client.callTool({ name, arguments: args })
    return content.map(block => block.text).join('\n')
  }
  return { home, work, seen, outside, program, call, bash: command => call('bash', { command }) }
}
