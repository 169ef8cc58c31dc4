import type { Access, Command } from '@oda/protocol'
import { homeFolder } from '@oda/util/internal'
import { proxyVariables } from './hosts/addresses.js'
import { canRead, type Readable, readableSearchPath } from './readable.js'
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
  readable: Readable | undefined,
): Record<string, string> {
  const env: Record<string, string> = { PATH: standardPath }
  for (const name of process.platform === 'win32' ? [...everywhere, ...onWindows] : everywhere) {
    const value = process.env[name]
    if (value) env[name] = value
  }
  if (tempFolder !== undefined) env.TMPDIR = tempFolder
  if (readable) env.PATH = readableSearchPath(env.PATH ?? standardPath, readable)
  // Git stops at a config that it can see and cannot read.
  if (!canRead(readable, '/etc/gitconfig')) env.GIT_CONFIG_NOSYSTEM = '1'
  const isOnline = isProxied || access.network === 'allow'
  const home = canRead(readable, homeFolder()) ? homeFolder() : (tempFolder ?? '/nonexistent')
  return {
    ...env,
    ...(command.toolchain && { HOME: home, ...toolchainVariables(access, tempFolder, isOnline) }),
    ...(isProxied && proxyVariables(access.allowHosts ?? [])),
    ...command.env,
  }
}
