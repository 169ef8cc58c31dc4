import type { Temp } from '../backend.js'
import { isExposed, type Layout } from '../layout.js'
import { ancestorsOf } from '../paths.js'

/** What ordinary programs need. Services that would act for a program, such as launchd and the keychain, are absent. */
const base = `(version 1)
(deny default)
(allow process-exec process-fork)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow file-read*)
(deny file-read-data (regex #"^/dev/(r?disk|ttys)"))
(allow file-write-data file-ioctl (literal "/dev/null" "/dev/zero" "/dev/dtracehelper") (subpath "/dev/fd"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.system.logger"))`

const network = `(allow network* system-socket)
(allow mach-lookup (global-name "com.apple.SystemConfiguration.configd" "com.apple.SystemConfiguration.DNSConfiguration" "com.apple.networkd" "com.apple.trustd.agent"))`

/** The options of sandbox-exec. Paths go in as parameters, so none is ever read as profile text. Later rules win. */
export function profileOptions(layout: Layout, temp: Temp | undefined): string[] {
  const paths: string[] = []
  const rule = (action: string, filter: 'subpath' | 'literal', path: string): string =>
    `(${action} (${filter} (param "P${paths.push(path) - 1}")))`
  const guarded = [...layout.hidden, ...layout.readOnly]
  const parents = new Set(
    guarded.flatMap(({ path }) => ancestorsOf(path)).filter(path => isExposed(path, layout)),
  )
  const profile = [
    base,
    ...(layout.network === 'allow' ? [network] : []),
    ...(layout.writable ? [rule('allow file-write*', 'subpath', layout.workspace)] : []),
    ...(temp ? [rule('deny file-read-data file-write*', 'subpath', temp.parent)] : []),
    ...(temp?.own ? [rule('allow file-read-data file-write*', 'subpath', temp.own)] : []),
    ...layout.readOnly.map(({ path }) => rule('deny file-write*', 'subpath', path)),
    ...layout.hidden.map(({ path }) => rule('deny file-read* file-write*', 'subpath', path)),
    // Rules go by path, so moving a parent would take a guarded file out from under them.
    ...[...parents].map(path => rule('deny file-write-unlink', 'literal', path)),
  ]
  return ['-p', profile.join('\n'), ...paths.flatMap((path, index) => ['-D', `P${index}=${path}`])]
}
