import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

const within = (folder: string, names: string): string[] => names.split(' ').map(name => join(folder, name))

const CODE = 'bin sbin lib lib32 lib64 libexec'

/** Not all of /usr, since apps are put in /usr/src and keep their settings in /usr/local/etc. */
const programs = [
  ...within('/', CODE),
  ...['/usr', '/usr/local'].flatMap(prefix => within(prefix, `${CODE} include share`)),
  '/sys/devices/system/cpu',
]

/** What those programs need of /etc. The rest of it holds keys, and settings with passwords in them. */
const settings = [
  'ld.so.cache ld.so.conf ld.so.conf.d alternatives os-release debian_version passwd group',
  'nsswitch.conf hosts host.conf resolv.conf gai.conf services protocols',
  'localtime timezone locale.alias mime.types magic fonts terminfo',
  'ssl/certs ssl/cert.pem ssl/openssl.cnf ca-certificates crypto-policies',
  'pki/ca-trust pki/tls/cert.pem pki/tls/certs/ca-bundle.crt pki/tls/openssl.cnf',
].flatMap(names => within('/etc', names))

const VERSIONED_SETTINGS = /^(?:python3[\d.]*|java-\d+-openjdk|ld-musl-\w+\.path)$/

/** The commands that come with Node, beside it. */
export const nodeCommands: readonly string[] = [basename(process.execPath), 'npm', 'npx', 'corepack']

/** Node's own files, one by one: the folder that they are in may be an app's, or a home folder. */
function nodeFiles(): string[] {
  const bin = dirname(process.execPath)
  const prefix = dirname(bin)
  return [
    ...nodeCommands.map(name => join(bin, name)),
    ...within(prefix, 'lib/node_modules/npm lib/node_modules/corepack include/node'),
    ...(existsSync(join(prefix, 'conda-meta')) ? within(prefix, 'ssl/openssl.cnf ssl/cert.pem') : []),
  ]
}

/** The system's own programs and libraries, as docs/reads.md lists them. Some are links, and some do not exist. */
export function systemPaths(): string[] {
  const versioned = readdirSync('/etc').filter(name => VERSIONED_SETTINGS.test(name))
  return [...programs, ...settings, ...versioned.map(name => join('/etc', name)), ...nodeFiles()]
}
