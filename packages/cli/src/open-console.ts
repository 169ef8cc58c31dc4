import type { OdaConsole } from '@oda/console'
import type { Session } from './session.js'

export async function openConsole(session: Session, port: number | undefined): Promise<OdaConsole> {
  const { startConsole } = await import('@oda/console')
  const { oda, mode, openChat, config } = session
  const page = await startConsole({ workspace: oda.workspace, mode, port, openChat })
  config.secrets.add(new URL(page.url).searchParams.get('token') ?? '')
  return page
}
