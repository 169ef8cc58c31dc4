import { spawn } from 'node:child_process'
import { cpSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createConfinement } from '@oda/confinement'
import { settlesWithin } from '@oda/util/internal'
import { expect, onTestFinished } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'

const cli = fileURLToPath(new URL('..', import.meta.url))
export const bin = join(cli, 'bin/oda.js')

/** Puts the command's bundles and the native packages, and nothing else, in `project`. Returns the command's folder. */
export function installIn(project) {
  const home = join(project, 'node_modules/@oda/cli')
  const bundles = readdirSync(join(cli, 'dist')).filter(name => /\.cjs$|^console-|^typescript$/.test(name))
  for (const path of ['package.json', 'bin', ...bundles.map(name => `dist/${name}`)])
    cpSync(join(cli, path), join(home, path), { recursive: true })
  // The native packages find their binaries beside their real paths.
  for (const name of ['koffi', 'oxc-parser', 'oxc-transform'])
    symlinkSync(realpathSync(join(cli, 'node_modules', name)), join(project, 'node_modules', name))
  return home
}

function watch(command, args, { cwd = tempFolder(), env } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, XDG_CONFIG_HOME: tempFolder(), XDG_STATE_HOME: tempFolder(), ...env },
  })
  const exited = new Promise(resolve => child.on('exit', resolve))
  // It writes its record as it ends, so its folders are removed only after that.
  onTestFinished(async () => {
    if (child.kill()) await settlesWithin(exited, 10_000)
  })
  const seen = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', text => (seen[name] += text))
  child.stdin.on('error', () => {})
  const ended = new Promise(resolve => child.on('close', status => resolve({ status, ...seen })))
  return { child, seen, ended }
}

/** Starts the built command. */
export const start = (args, options) => watch(process.execPath, [bin, ...args], options)

/** Runs the built command to its end, with pipes. */
export function oda(args, { input = '', ...options } = {}) {
  const { child, ended } = start(args, options)
  child.stdin.end(input)
  return ended
}

/** Runs the built command on a real pseudo-terminal, through `script`. */
export function onTerminal(args, options) {
  const argv = [process.execPath, bin, ...args]
  const line = `exec ${argv.map(word => `'${word.replaceAll("'", "'\\''")}'`).join(' ')}`
  const scriptArgs =
    process.platform === 'darwin' ? ['-q', '/dev/null', ...argv] : ['-qefc', line, '/dev/null']
  const { child, seen, ended } = watch('script', scriptArgs, {
    ...options,
    env: { SHELL: '/bin/sh', NO_COLOR: '1', ...options?.env },
  })
  return {
    shows: text => expect.poll(() => seen.stdout).toContain(text),
    type: keys => child.stdin.write(keys),
    ended,
  }
}

/** The address of a server that answers "hello" until the test ends. */
export async function serve() {
  const server = createServer((_, response) => response.end('hello'))
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${server.address().port}/`
}

/** The backends that work on this computer. */
export const backends = (await createConfinement().survey())
  .filter(({ usable }) => usable)
  .map(({ backend }) => backend)
