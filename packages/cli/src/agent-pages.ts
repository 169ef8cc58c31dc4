import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { Agent, get, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { userConfigFolder } from '@oda/config/internal'
import * as z from 'zod'

const PROBE_MS = 1000

/** What `oda mcp --console` leaves for `oda console` to find, while it runs. */
const agentPageSchema = z.object({
  url: z.url({ hostname: /^127\.0\.0\.1$/ }),
  workspace: z.string(),
  pid: z.int().positive(),
  startedAt: z.iso.datetime(),
})
type AgentPage = z.infer<typeof agentPageSchema>

/** It is inside Oda's config folder, which every Oda hides from its programs and tools. */
const pagesFolder = (): string => join(userConfigFolder(), 'consoles')

/** Resolves to a function that takes the address away again. */
export async function publishPage(url: string, workspace: string): Promise<() => Promise<void>> {
  await mkdir(pagesFolder(), { recursive: true, mode: 0o700 })
  await runningPages()
  const path = join(pagesFolder(), `${randomUUID()}.json`)
  const page: AgentPage = { url, workspace, pid: process.pid, startedAt: new Date().toISOString() }
  await writeFile(path, JSON.stringify(page), { mode: 0o600, flag: 'wx' })
  return () => rm(path, { force: true })
}

/** Oldest first. Removes what an Oda that was killed has left behind. */
export async function runningPages(): Promise<AgentPage[]> {
  const names = await readdir(pagesFolder()).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw error
  })
  const pages = await Promise.all(names.map(name => runningPage(join(pagesFolder(), name))))
  return pages.filter(page => page !== undefined).sort((a, b) => a.startedAt.localeCompare(b.startedAt))
}

async function runningPage(path: string): Promise<AgentPage | undefined> {
  // A file that cannot be read is being written or removed at this moment.
  const page = await readFile(path, 'utf8')
    .then(text => agentPageSchema.parse(JSON.parse(text)))
    .catch(() => undefined)
  if (!page || (await isServed(page))) return page
  await rm(path, { force: true })
  return undefined
}

/** After a restart of the computer the process id may be another's, so the page is asked too. A busy one may be slow. */
async function isServed({ pid, url }: AgentPage): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_MS)
  try {
    process.kill(pid, 0)
    // An agent of its own, because Node's shared one may lead through a proxy, and the address has the token in it.
    const request = get(url, { agent: new Agent(), signal })
    const [response] = (await once(request, 'response')) as [IncomingMessage]
    response.destroy()
    return response.statusCode === 200
  } catch {
    return signal.aborted
  }
}
