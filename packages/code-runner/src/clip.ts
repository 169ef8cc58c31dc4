/** `text`, shortened in the middle if it has more than `length` characters. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  const head = text.slice(0, Math.ceil(length * 0.75)).replace(/[\ud800-\udbff]$/, '')
  const tail = text.slice(-Math.floor(length * 0.25)).replace(/^[\udc00-\udfff]/, '')
  return `${head} … (${text.length - head.length - tail.length} more characters) … ${tail}`
}
