import { type Catalog, Refusal } from '@oda/error-catalog'

/** How many credentials halves can set in one of Oda's own stores. */
export const MOST_CREDENTIALS = 100

/** The chat whose package asks. */
export interface CredentialOwner {
  readonly chatId: string
  /** As given to `oda.chat`. */
  readonly context: unknown
}

/** Keeps the credentials that packages set. Chats share them unless the store tells their owners apart. */
export interface CredentialStore {
  get(name: string, owner: CredentialOwner): string | undefined | Promise<string | undefined>
  /** What these two return is awaited, and not used. */
  set(name: string, value: string, owner: CredentialOwner): unknown
  delete(name: string, owner: CredentialOwner): unknown
}

export function setWithinBound(
  values: Map<string, string>,
  name: string,
  value: string,
  catalog: Catalog,
): void {
  if (values.size >= MOST_CREDENTIALS && !values.has(name))
    throw new Refusal(catalog, 'CREDENTIALS_FULL', { name, limit: MOST_CREDENTIALS })
  values.set(name, value)
}

export function memoryStore(catalog: Catalog): CredentialStore {
  const values = new Map<string, string>()
  return {
    get: name => values.get(name),
    set: (name, value) => setWithinBound(values, name, value, catalog),
    delete: name => values.delete(name),
  }
}
