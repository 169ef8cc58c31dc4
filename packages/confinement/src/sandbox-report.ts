import { type Catalog, messageOf } from '@oda/error-catalog'
import type { Access, AccessMode, BackendReport, Confinement, Sandbox } from '@oda/protocol'
import { limitsReads, onceEach } from '@oda/util/internal'

export interface SandboxReport {
  readonly mode: AccessMode
  /** Present where reads are limited: what can be read besides the workspace and the system's programs. */
  readonly readable?: readonly string[]
  readonly backends: readonly BackendReport[]
  /** The backend that runs get, or why they get none. */
  readonly chosen: Pick<Sandbox, 'backend' | 'enforcement' | 'gaps' | 'offers'> | { readonly problem: string }
}

/** Probes the backends of any confinement, and says what a process with this access would get. */
export async function inspectSandbox(confinement: Confinement, access: Access): Promise<SandboxReport> {
  const chosen = await confinement.prepare(access).then(
    ({ backend, enforcement, gaps, offers }) => ({ backend, enforcement, gaps, ...(offers && { offers }) }),
    (error: unknown) => ({ problem: messageOf(error) }),
  )
  const { mode, workspace, writable = [], readable = [] } = access
  const backends = await confinement.survey(workspace, access.writable)
  return { mode, ...(limitsReads(access) && { readable: [...readable, ...writable] }), backends, chosen }
}

/** Why `allowHosts` will not do what it says, if so. */
export async function hostListProblem(
  confinement: Confinement,
  access: Access,
  catalog: Catalog,
): Promise<string | undefined> {
  if (!access.allowHosts?.length || access.mode === 'full-access') return undefined
  if (access.network === 'allow') return catalog.message('HOST_LIST_UNUSED', {})
  const named = access.allowHosts.find(host => /^localhost(?::|$)/i.test(host))
  // With no backend nothing runs, and the first run says why.
  const sandbox = await confinement.prepare(access).catch(() => undefined)
  if (sandbox && !sandbox.offers?.allowHosts)
    return catalog.message('HOST_LIST_UNENFORCEABLE', { backend: sandbox.backend })
  const address = named && `127.0.0.1${named.slice('localhost'.length) || ':PORT'}`
  return address && !access.allowHosts.includes(address)
    ? catalog.message('HOST_IS_LOCALHOST', { address })
    : undefined
}

/** Gives a function that warns of the hidden and read-only paths that the backend cannot hold, each once. */
export function gapWarner(
  confinement: Confinement,
  warn: (gap: string) => void,
): (access: Access) => Promise<void> {
  const warnOnce = onceEach(warn)
  return async access => {
    for (const gap of await unprotectedPaths(confinement, access)) warnOnce(gap)
  }
}

/** What the backend cannot hold of the hidden and read-only paths. With no backend nothing runs, so nothing is at risk. */
async function unprotectedPaths(confinement: Confinement, access: Access): Promise<string[]> {
  try {
    const bare = await confinement.prepare({ ...access, hidden: [], readOnly: [] })
    return (await confinement.prepare(access)).gaps.filter(gap => !bare.gaps.includes(gap))
  } catch {
    return []
  }
}
