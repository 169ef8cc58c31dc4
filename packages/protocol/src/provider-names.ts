import { createHash } from 'node:crypto'

const MAX_LENGTH = 64
const ACCEPTED = /^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/
const DIGEST_LENGTH = 8

/**
 * Maps each tool's name to one that every model provider accepts. An accepted name stays as it is,
 * `github.create_issue` becomes `github__create_issue`, and any other gets a digest of itself.
 * The result depends on the name alone, so it lasts as tools come and go, unless another tool has that very name.
 */
export function providerNames(names: readonly string[]): Map<string, string> {
  const taken = new Set(names.filter(name => ACCEPTED.test(name)))
  const mapped = new Map(names.map(name => [name, name]))
  for (const name of [...mapped.keys()].filter(name => !ACCEPTED.test(name)).sort()) {
    let candidate = readable(name) ?? digested(name, 0)
    for (let attempt = 0; taken.has(candidate); attempt++) candidate = digested(name, attempt)
    taken.add(candidate)
    mapped.set(name, candidate)
  }
  return mapped
}

/** Only where the name can be read back from the result, so that no two names share one. */
function readable(name: string): string | undefined {
  const candidate = name.replaceAll('.', '__')
  return ACCEPTED.test(candidate) && candidate.replaceAll('__', '.') === name ? candidate : undefined
}

function digested(name: string, attempt: number): string {
  const digest = createHash('sha256').update(`${attempt}:${name}`).digest('hex').slice(0, DIGEST_LENGTH)
  const stem = name
    .replaceAll('.', '__')
    .replace(/[^a-zA-Z0-9_-]/gu, '_')
    .replace(/^(?![a-zA-Z_])/, '_')
  return `${stem.slice(0, MAX_LENGTH - DIGEST_LENGTH - 1)}_${digest}`
}
