import type { OdaConsole } from '@oda/console'
import { redactTokenIn } from './printed-token.js'
import type { Session } from './session.js'

export async function openConsole(
  { oda, mode, openChat, config }: Session,
  port?: number,
): Promise<OdaConsole> {
  const { startConsole } = await import('@oda/console')
  const page = await startConsole({ workspace: oda.workspace, mode, port, openChat })
  redactTokenIn(page.url, config.secrets)
  return page
}
