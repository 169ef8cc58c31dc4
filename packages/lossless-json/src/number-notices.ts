import type { Catalog } from '@oda/error-catalog'
import { formatPath } from './format-path.js'
import type { Changes } from './keep-digits.js'
import type { Json } from './lossless-json.js'

/** About what reading an answer changed. */
export function changeNotices({ quoted, zeroed, repeated }: Changes, catalog: Catalog): string[] {
  return (
    [
      ['SERVER_NUMBERS_QUOTED', quoted],
      ['SERVER_MINUS_ZERO', zeroed],
      ['SERVER_KEYS_REPEATED', repeated],
    ] as const
  ).flatMap(([code, paths]) =>
    paths.length > 0 ? catalog.message(code, { paths: paths.join(', ') || 'the top' }) : [],
  )
}

/** About the first whole number that may have been rounded before it was sent. */
export function argumentNotices(args: Json, catalog: Catalog): string[] {
  const found = findUnsafeInteger(args)
  return found ? [catalog.message('SERVER_ARGUMENT_UNSAFE', { ...found, path: formatPath(found.path) })] : []
}

function findUnsafeInteger(json: Json): { path: (string | number)[]; number: number } | undefined {
  if (typeof json === 'number')
    return Math.abs(json) > Number.MAX_SAFE_INTEGER ? { path: [], number: json } : undefined
  if (typeof json !== 'object' || json === null) return undefined
  for (const [key, member] of Array.isArray(json) ? json.entries() : Object.entries(json)) {
    const found = findUnsafeInteger(member)
    if (found) return { ...found, path: [key, ...found.path] }
  }
  return undefined
}
