import { messageOf } from '@oda/error-catalog'

/** `fetch` says only "fetch failed"; the reason is at the bottom of its causes, once for each address tried. */
export function fetchFailure(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(fetchFailure).join('; ')
  return error instanceof Error && error.cause !== undefined
    ? fetchFailure(error.cause)
    : messageOf(error).trim()
}
