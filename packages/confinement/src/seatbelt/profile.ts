import { dataVolumeAliases } from '@oda/util/internal'
import type { Temp } from '../backend.js'
import { isExposed, type Layout, writableFolders } from '../layout.js'
import { ancestorsOf } from '../paths.js'

/**
 * What ordinary programs need. Services that would act for a program, such as launchd, are absent. The default leaves
 * open `process-info*`, which shows other processes' variables, and two fcntl commands that change a file through a
 * descriptor opened for reading. Python's process pools need the semaphores.
 */
const base = `(version 1)
(deny default)
(deny process-info*)
(deny system-fcntl (fcntl-command 80 110))
(allow process-exec process-fork)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow file-read*)
(deny file-read-data (regex #"^/dev/(r?disk|ttys)"))
(allow file-write-data file-ioctl (literal "/dev/null" "/dev/zero" "/dev/dtracehelper") (subpath "/dev/fd"))
(allow ipc-posix-sem)
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.system.logger"))`

/** The second group checks certificates. */
const network = `(allow network* system-socket)
(allow mach-lookup (global-name "com.apple.SystemConfiguration.configd" "com.apple.SystemConfiguration.DNSConfiguration" "com.apple.networkd"))
(allow mach-lookup (global-name "com.apple.trustd.agent" "com.apple.SecurityServer" "com.apple.ocspd"))`

/** Apple's bash 3.2 ignores TMPDIR for a here-document. It takes the first system folder that it finds writable. */
const hereDocuments = `(allow file-write-data (literal "/private/var/tmp"))
(allow file-write-create (require-all (vnode-type REGULAR-FILE) (regex #"^/private/var/tmp/sh-thd[^/]*$")))
(allow file-write-data file-write-unlink (regex #"^/private/var/tmp/sh-thd[^/]*$"))`

/** The options of sandbox-exec. Paths go in as parameters, so none is ever read as profile text. Later rules win. */
export function profileOptions(layout: Layout, temp: Temp | undefined): string[] {
  const paths: string[] = []
  const parameter = (path: string): string =>
    `(param "P${paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1}")`
  const under = (path: string): string =>
    [path, ...dataVolumeAliases(path)].map(name => `(subpath ${parameter(name)})`).join(' ')
  const sockets = (verdict: 'allow' | 'deny', folder: string): string =>
    [
      `(${verdict} network-bind network-inbound (local unix-socket (subpath ${parameter(folder)})))`,
      `(${verdict} network-outbound (remote unix-socket (subpath ${parameter(folder)})))`,
    ].join('\n')

  const guarded = [...layout.hidden, ...layout.readOnly]
  const parents = new Set(
    guarded.flatMap(({ path }) => ancestorsOf(path)).filter(path => isExposed(path, layout)),
  )
  const profile = [
    base,
    layout.network === 'allow' ? network : '(allow system-socket (socket-domain AF_UNIX))',
    ...writableFolders(layout).map(folder => `(allow file-write* ${under(folder)})`),
    ...(layout.writable ? [sockets('allow', layout.workspace)] : []),
    ...(temp
      ? [`(deny file-read-data file-write* ${under(temp.parent)})`, sockets('deny', temp.parent)]
      : []),
    ...(temp?.own
      ? [`(allow file-read-data file-write* ${under(temp.own)})`, sockets('allow', temp.own), hereDocuments]
      : []),
    // The layout has each guarded path under all its names.
    ...layout.readOnly.map(({ path }) => `(deny file-write* (subpath ${parameter(path)}))`),
    ...layout.hidden.flatMap(({ path }) => [
      `(deny file-read* file-write* (subpath ${parameter(path)}))`,
      sockets('deny', path),
    ]),
    // Rules go by path, so moving a parent would take a guarded file out from under them.
    ...[...parents].map(path => `(deny file-write-unlink (literal ${parameter(path)}))`),
  ]
  return ['-p', profile.join('\n'), ...paths.flatMap((path, index) => ['-D', `P${index}=${path}`])]
}
