import { getSystemErrorMap } from 'node:util'
import { type Catalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'

export function errnoOf(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null || isRefusal(error)) return undefined
  return 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

export function systemError(code: string, message: string): Error {
  return Object.assign(new Error(message), { code })
}

export function isForbidden(error: unknown): boolean {
  return ['EACCES', 'EPERM'].includes(errnoOf(error) ?? '')
}

/** The refusal for whatever a file operation threw. It names the caller's path, never a descriptor's or a draft's. */
export function asRefusal(catalog: Catalog, path: string, error: unknown): Refusal {
  if (isRefusal(error)) return error
  const options = { cause: error }
  const errno = errnoOf(error)
  if (errno === 'ENOENT') return new Refusal(catalog, 'FS_NOT_FOUND', { path }, options)
  if (errno === 'ENOTDIR') return new Refusal(catalog, 'FS_NOT_DIRECTORY', { path }, options)
  if (isForbidden(error)) return new Refusal(catalog, 'FS_PERMISSION_DENIED', { path }, options)
  const known = [...getSystemErrorMap().values()].find(([name]) => name === errno)
  const detail = known ? `${known[1]} (${known[0]})` : messageOf(error)
  return new Refusal(catalog, 'FS_IO_ERROR', { path, detail }, options)
}
