export function isWebAddress(text: string): boolean {
  return /^https?:/i.test(text) && URL.canParse(text)
}

/** Whether this is a one-word name and one line of Latin-1 text. */
export function isHeader(name: string, value: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(name) && !/[^\t -~\xa0-\xff]/.test(value)
}
