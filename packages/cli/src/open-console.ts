import type { OdaConsole } from '@oda/console'
import type { Session } from './session.js'

export async function openConsole(
  session: Session,
  { port, yes }: { readonly port?: number; readonly yes?: boolean | undefined },
): Promise<OdaConsole> {
  const { startConsole } = await import('@oda/console')
  const { oda, mode, openChat, config } = session
  const page = await startConsole({
    workspace: oda.workspace,
    mode,
    port,
    openChat: ({ mode: wanted, approve }) =>
      openChat({
        mode: wanted,
        approve: question => (yes && question.kind !== 'wider-access' ? true : approve(question)),
      }),
  })
  config.secrets.add(new URL(page.url).searchParams.get('token') ?? '')
  return page
}
