/** Reads an entry of `commandEnv`: `NAME`, which has no `value`, or `NAME=value`. Anything else gives `undefined`. */
export function parseCommandVariable(text: string): { name: string; value: string | undefined } | undefined {
  const [, name, value] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(text) ?? []
  return name === undefined || text.includes('\0') ? undefined : { name, value }
}
