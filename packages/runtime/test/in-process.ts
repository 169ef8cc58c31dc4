import { execFileSync } from 'node:child_process'
import { expect } from 'vitest'
import { plugin, toolOf, withPackages } from './with-packages.js'

export const inProcess = options => withPackages({ halves: 'process', ...options })

/** The processes of halves that `parent` has started. */
export const halvesOf = (parent = process.pid) =>
  execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map(line => line.trim().split(/\s+/))
    .filter(
      ([, ppid, ...args]) => Number(ppid) === parent && args.some(arg => arg.endsWith('halves-child.cjs')),
    )
    .map(([pid]) => Number(pid))

export function isAlive(pid) {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).startsWith('Z')
  } catch {
    return false
  }
}

/** What `body` returns as the `execute` of a tool, or the error's text. */
export async function attempt({ chat, start }, body, inject = []) {
  const { pluginId, text } = await start(plugin(toolOf('attempt', `async () => { ${body} }`), inject))
  expect(chat.controls.packages.inspect(pluginId).state, text).toBe('running')
  const result = await chat.call('attempt')
  await chat.call('package_remove', { pluginId })
  return result.isError ? result.text : result.value
}
