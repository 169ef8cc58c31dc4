import { PrivateFile } from '@oda/config/internal'
import type { Catalog } from '@oda/error-catalog'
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
  const file = new PrivateFile(
    path,
    {
      schema: fileSchema,
      empty: { version: VERSION, logins: [] },
      unusable: 'TOKEN_FILE_UNUSABLE',
      newer: 'TOKEN_FILE_NEWER',
    },
    catalog,
  )
  return {
    read: async () => (await file.read()).logins.find(isOurs),
    update: change =>
      file.update(({ version, logins }) => {
        const changed = change(logins.find(isOurs))
        return { version, logins: [...logins.filter(login => !isOurs(login)), ...(changed ? [changed] : [])] }
      }),
  }
}
