const token = new URLSearchParams(location.search).get('token') ?? ''

/** An address on the console's server, with the token. */
export function address(path: string, query: Record<string, string> = {}): string {
  return `${path}?${new URLSearchParams({ ...query, token }).toString()}`
}
