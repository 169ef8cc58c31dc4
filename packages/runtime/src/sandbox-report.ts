import { messageOf } from '@oda/error-catalog'
import type { Access, Confinement } from '@oda/protocol'
import type { SandboxReport } from './oda.js'

export async function inspectSandbox(confinement: Confinement, access: Access): Promise<SandboxReport> {
  const chosen = await confinement.prepare(access).then(
    ({ backend, enforcement, gaps }) => ({ backend, enforcement, gaps }),
    (error: unknown) => ({ problem: messageOf(error) }),
  )
  return { mode: access.mode, backends: await confinement.survey(access.workspace), chosen }
}

/** What the backend cannot hold of the hidden and read-only paths. With no backend nothing runs, so nothing is at risk. */
export async function unprotectedPaths(confinement: Confinement, access: Access): Promise<string[]> {
  try {
    const bare = await confinement.prepare({ ...access, hidden: [], readOnly: [] })
    return (await confinement.prepare(access)).gaps.filter(gap => !bare.gaps.includes(gap))
  } catch {
    return []
  }
}
