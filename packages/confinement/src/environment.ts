import type { Access, Command } from '@oda/protocol'
import { proxyVariables } from './hosts/addresses.js'
import { toolchainVariables } from './toolchain.js'

const everywhere = ['PATH', 'LANG', 'LC_ALL', 'LC_CTYPE', 'TZ']
const onWindows = ['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP']

export const standardPath = '/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin'

/** All that a process sees: a few system variables of the host, what the sandbox offers, and what the caller adds. */
export function environmentFor(
  command: Command,
  access: Access,
  tempFolder: string | undefined,
  isProxied: boolean,
): Record<string, string> {
  const env: Record<string, string> = { PATH: standardPath }
  for (const name of process.platform === 'win32' ? [...everywhere, ...onWindows] : everywhere) {
    const value = process.env[name]
    if (value) env[name] = value
  }
  if (tempFolder !== undefined) env.TMPDIR = tempFolder
  return {
    ...env,
    ...(command.toolchain && toolchainVariables(access, tempFolder, isProxied || access.network === 'allow')),
    ...(isProxied && proxyVariables(access.allowHosts ?? [])),
    ...command.env,
  }
}
