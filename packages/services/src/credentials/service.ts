import { credentialNameSchema, SHORTEST_SECRET } from '@oda/config/internal'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Scope, ServiceProvider } from '@oda/protocol'
import { Slots } from '@oda/util/internal'
import * as z from 'zod'
import { checked } from '../packages/arguments.js'
import { PackageWarnings } from '../packages/warnings.js'
import type { CredentialSecrets } from './secrets.js'
import { type CredentialOwner, type CredentialStore, MOST_CREDENTIALS, memoryStore } from './store.js'

/** As far as records look past a cut for the rest of a secret. */
const LONGEST_VALUE = 16_384

const refSchema = z.object({ ref: credentialNameSchema })
const setSchema = refSchema.extend({
  value: z
    .string()
    .min(1, 'expected text that is not empty; unset removes a credential')
    .max(LONGEST_VALUE, `expected at most ${LONGEST_VALUE} characters`),
})

const docs = `// ref is spelled like an environment variable, but the environment is never read: a credential is one that the user
// listed under "credentials" in the config (source 'env', not writable), or one that a package set (source 'file').
// Values are taken out of logs, errors and records, but not out of a result, so never return one.
resolve(ref: string): Promise<{ value: string; source: 'env' | 'file' } | undefined>
describe(ref: string): Promise<{ configured: boolean; source?: 'env' | 'file'; writable: boolean }>
set(ref: string, value: string): Promise<void> // 1 to ${LONGEST_VALUE} characters; at most ${MOST_CREDENTIALS} names
unset(ref: string): Promise<void> // fine if it is not set

// Example
return { inject: ['credentials'], async apply(ctx) {
  const token = await ctx.credentials.resolve('GITHUB_TOKEN')
  if (!token) console.warn('List GITHUB_TOKEN under credentials in the config.')
} }`

interface Options {
  /** What the user supplied. */
  readonly listed: ReadonlyMap<string, string>
  /** Default: one in memory, for this chat alone. */
  readonly store: CredentialStore | undefined
  readonly owner: CredentialOwner
  /** Hears of each value from the store before a half does. */
  readonly secrets: CredentialSecrets
  readonly catalog: Catalog
}

/** The credentials of one chat. It stays in the host, wherever the halves run. */
export function credentialsService(options: Options): ServiceProvider {
  const { listed, owner, secrets, catalog, store = memoryStore(catalog) } = options
  /** Calls take effect in the order in which they were made, awaited or not. */
  const turns = new Slots(1)

  async function find(
    method: string,
    given: unknown,
  ): Promise<{ value: string; source: string } | undefined> {
    const { ref } = checked(catalog, method, refSchema, { ref: given })
    const supplied = listed.get(ref)
    if (supplied !== undefined) return { value: supplied, source: 'env' }
    return turns.run(undefined, async () => {
      const value = (await store.get(ref, owner)) || undefined
      secrets.note(ref, value)
      return value === undefined ? undefined : { value, source: 'file' }
    })
  }

  function change(name: string, value: string | undefined): Promise<void> {
    if (listed.has(name)) throw new Refusal(catalog, 'CREDENTIAL_NOT_WRITABLE', { name })
    return turns.run(undefined, async () => {
      await (value === undefined ? store.delete(name, owner) : store.set(name, value, owner))
      secrets.note(name, value)
    })
  }

  function open(scope: Scope): object {
    const { tell } = new PackageWarnings(scope, catalog)
    return {
      resolve: (ref: unknown) => find('credentials.resolve', ref),
      async describe(ref: unknown) {
        const source = (await find('credentials.describe', ref))?.source
        return { configured: source !== undefined, ...(source && { source }), writable: source !== 'env' }
      },
      async set(ref: unknown, value: unknown) {
        const args = checked(catalog, 'credentials.set', setSchema, { ref, value })
        secrets.remember(args.value)
        await change(args.ref, args.value)
        if (args.value.length < SHORTEST_SECRET)
          tell('CONFIG_SECRET_SHORT', { name: args.ref, shortest: SHORTEST_SECRET })
      },
      unset: async (ref: unknown) =>
        change(checked(catalog, 'credentials.unset', refSchema, { ref }).ref, undefined),
    }
  }

  return {
    description: 'Secrets by name: those that the user listed, and those that packages set.',
    docs,
    open,
  }
}
