import { createConfinement } from '@oda/confinement'
import type { Access, Confinement, Scope } from '@oda/protocol'
import { onTestFinished } from 'vitest'
import { packageServices } from '../src/index.js'
import { sandbox } from './sandbox.js'

const real = createConfinement()
export const backends = (await real.survey()).filter(report => report.usable).map(report => report.backend)

/** Full access, and Workspace Write under each backend that works here. */
export const settings = ['none', ...backends].map(backend => ({
  backend,
  mode: backend === 'none' ? ('full-access' as const) : ('workspace-write' as const),
  confinement: backend === 'none' ? real : createConfinement({ backend: backend as 'auto' }),
}))

interface Options extends Partial<Pick<Access, 'mode'>> {
  tree?: Parameters<typeof sandbox>[0]
  hidden?: string[]
  readOnly?: string[]
  confinement?: Confinement
}

/** Every service, opened for one scope in a temp workspace. */
export async function opened({
  tree,
  mode = 'workspace-write',
  hidden,
  readOnly,
  confinement = real,
}: Options = {}) {
  const place = sandbox(tree)
  const controller = new AbortController()
  const cleanups: (() => unknown)[] = []
  const logs: string[] = []
  const reports: unknown[] = []
  const scope: Scope = {
    signal: controller.signal,
    defer(cleanup) {
      controller.signal.throwIfAborted()
      cleanups.push(cleanup)
      return () => {}
    },
    log: (level, text) => void logs.push(`${level}: ${text}`),
    report: error => void reports.push(error),
  }
  async function stop() {
    controller.abort()
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup()
  }
  onTestFinished(stop)
  const access = { ...place.access, mode, hidden: hidden?.map(place.at), readOnly: readOnly?.map(place.at) }
  const providers = packageServices({ access, confinement })
  for (const provider of Object.values(providers)) await provider.ready?.()
  // oxlint-disable-next-line typescript/no-explicit-any -- A half is plain JavaScript, and sees its services untyped.
  const ctx: Record<string, any> = Object.fromEntries(
    Object.entries(providers).map(([name, provider]) => [name, provider.open(scope)]),
  )
  return { ...place, ctx, providers, scope, stop, logs, reports, cleanups }
}
