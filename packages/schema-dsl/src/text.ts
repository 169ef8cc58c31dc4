/** JSON on one line. Unlike JSON, TypeScript ends a line at U+2028 and U+2029. */
export function literal(value: unknown): string {
  try {
    const json = JSON.stringify(value) ?? 'undefined'
    return json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')
  } catch {
    return 'unknown'
  }
}
