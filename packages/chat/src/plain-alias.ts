/** `get-sum` as an identifier: `get_sum`. */
export function plainAlias(name: string): string {
  return name.replace(/\W/g, '_').replace(/^(?=\d|$)/, '_')
}
