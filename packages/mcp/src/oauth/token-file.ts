import { randomUUID } from 'node:crypto'
import { chmod, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { type Catalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import { withLock } from '@oda/util/internal'
import * as z from 'zod'

const VERSION = 1

const loginSchema = z.looseObject({
  /** A login serves only the server with this name and this URL. */
  server: z.string(),
  url: z.string(),
  /** Its refresh token goes only to this issuer's token endpoint, whatever the server names later. */
  issuer: z.string(),
  tokenEndpoint: z.string(),
  authMethods: z.array(z.string()).optional(),
  resource: z.string().optional(),
  /** The secret of a configured client stays in the config. */
  client: z.object({
    client_id: z.string(),
    client_secret: z.string().optional(),
    token_endpoint_auth_method: z.string().optional(),
  }),
  accessToken: z.string(),
  refreshToken: z.string().optional(),
  /** Milliseconds since the epoch. */
  expiresAt: z.number().optional(),
})
const versionSchema = z.object({ version: z.int() })
const fileSchema = z.object({ version: z.literal(VERSION), logins: z.array(loginSchema) })

export type Login = z.infer<typeof loginSchema>

/** One server's place in the token file. */
export interface LoginStore {
  read(): Promise<Login | undefined>
  /** Replaces the login with what `change` makes of the one that is in the file at that moment. */
  update(change: (current: Login | undefined) => Login | undefined): Promise<void>
}

export function loginStore(path: string, server: string, url: string, catalog: Catalog): LoginStore {
  const isOurs = (login: Login): boolean => login.server === server && login.url === url
  return {
    read: async () => (await readLogins(path, catalog)).find(isOurs),
    async update(change) {
      try {
        await mkdir(dirname(path), { recursive: true, mode: 0o700 })
        // The folder may predate us, and may not be ours to change; the file's own mode holds either way.
        await chmod(dirname(path), 0o700).catch(() => {})
        await withTokenLock(`${path}.lock`, catalog, async () => {
          const logins = await readLogins(path, catalog)
          const changed = change(logins.find(isOurs))
          await writeLogins(path, [...logins.filter(login => !isOurs(login)), ...(changed ? [changed] : [])])
        })
      } catch (error) {
        if (isRefusal(error)) throw error
        throw new Refusal(catalog, 'TOKEN_FILE_UNUSABLE', { path, detail: messageOf(error) })
      }
    },
  }
}

async function readLogins(path: string, catalog: Catalog): Promise<Login[]> {
  const unusable = (detail: string): Refusal => new Refusal(catalog, 'TOKEN_FILE_UNUSABLE', { path, detail })
  let json: unknown
  try {
    const text = (await readFile(path, 'utf8')).trim()
    if (text === '') return []
    json = JSON.parse(text)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return []
    // A syntax error quotes the text around it, which may be a token.
    throw unusable(error instanceof SyntaxError ? 'it is not JSON' : messageOf(error))
  }
  const version = versionSchema.safeParse(json).data?.version ?? 0
  if (version > VERSION) throw new Refusal(catalog, 'TOKEN_FILE_NEWER', { path, version })
  const file = fileSchema.safeParse(json)
  if (file.success) return file.data.logins
  throw unusable(`${z.core.toDotPath(file.error.issues[0]?.path ?? []) || 'its content'} is missing or wrong`)
}

async function writeLogins(path: string, logins: readonly Login[]): Promise<void> {
  const draft = `${path}.${randomUUID()}`
  const text = `${JSON.stringify({ version: VERSION, logins }, null, 2)}\n`
  try {
    await writeFile(draft, text, { mode: 0o600, flag: 'wx', flush: true })
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}

/** Runs `work` while no other Oda holds `lock`. */
export function withTokenLock<T>(lock: string, catalog: Catalog, work: () => Promise<T>): Promise<T> {
  return withLock(lock, () => new Refusal(catalog, 'TOKEN_FILE_LOCKED', { lock }), work)
}
