import { userConfigFolder } from '@oda/config/internal'
import { gapWarner } from '@oda/confinement/internal'
import type { OdaConsole } from '@oda/console'
import { messageOf } from '@oda/error-catalog'
import { userStateFolder } from '@oda/util/internal'
import { packageKeeper } from './keep-package.js'
import { redactTokenIn } from './printed-token.js'
import { serverControls } from './server-controls.js'
import type { Session } from './session.js'

export async function startPage(session: Session, port?: number): Promise<OdaConsole> {
  const { oda, mode, config } = session
  const { startConsole } = await import('@oda/console')
  const page = await startConsole({
    workspace: oda.workspace,
    mode,
    port,
    // Each chat has copies of its own of the packages, so they start only in the mode that they were given.
    openChat: options =>
      (options.mode === mode ? session.openChat : session.openBareChat)({ ...options, label: 'Editor' }),
    history: oda.history,
    limits: config.limits,
    stateFolder: userStateFolder(),
    servers: await serverControls(session),
    keepPackage: packageKeeper(session),
  })
  redactTokenIn(page.url, config.secrets)
  return page
}

/** The page of an agent. Few clients show a server's stderr, so `oda console` can find it while it is open. */
export async function openAgentPage(session: Session): Promise<OdaConsole> {
  const { oda, log } = session
  const page = await startPage(session)
  const withdraw = await publish(page, session).catch((error: unknown) =>
    log(oda.layers.catalog.message('CONSOLE_NOT_PUBLISHED', { problem: messageOf(error) })),
  )
  return { ...page, close: () => page.close().finally(() => withdraw?.()) }
}

async function publish({ url }: OdaConsole, { oda, mode }: Session): Promise<() => Promise<void>> {
  const refuseGaps = gapWarner(oda.layers.confinement, gap => {
    throw new Error(gap)
  })
  await refuseGaps({
    mode,
    workspace: oda.workspace,
    writable: oda.writable ?? [],
    network: 'deny',
    hidden: [userConfigFolder()],
  })
  const { publishPage } = await import('./agent-pages.js')
  return publishPage(url, oda.workspace)
}
