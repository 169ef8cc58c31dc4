import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { userConfigPath } from '@oda/config/internal'
import { join } from 'shlex'
import which from 'which'
import type { SharedFlags } from './flags.js'
import { ownScript } from './own-script.js'

type Flags = Pick<SharedFlags, 'config'>

/** The line that a person can paste into a terminal to run a command of this Oda, with this config. */
export function odaCommand([command = '', ...operands]: readonly string[], { config }: Flags): string {
  const path = resolve(config ?? userConfigPath())
  const options = path === userConfigPath() ? [] : ['--config', path]
  const separator = operands.some(operand => operand.startsWith('-')) ? ['--'] : []
  return join([...ownCommand(), command, ...options, ...separator, ...operands])
}

function ownCommand(): string[] {
  const script = ownScript()
  // npx and package scripts put `node_modules/.bin` on PATH. The person's terminal does not have it.
  const found = which
    .sync('oda', { all: true, nothrow: true })
    ?.find(path => !/node_modules[\\/]\.bin[\\/]/.test(path))
  return found && realpathSync(found) === script ? ['oda'] : [process.execPath, script]
}
