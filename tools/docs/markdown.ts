import { type MarkedToken, marked } from 'marked'

export interface Example {
  readonly lang: string
  readonly code: string
  readonly output: string | undefined
}

export function tokensOf(markdown: string): MarkedToken[] {
  const tokens: MarkedToken[] = []
  void marked.walkTokens(marked.lexer(markdown), token => {
    if (token.type !== 'space') tokens.push(token as MarkedToken)
  })
  return tokens
}

/** The `js` and `ts program` blocks. A `text` block straight after a `js` block is its output. */
export function examplesIn(markdown: string): Example[] {
  return tokensOf(markdown).flatMap((token, index, tokens) => {
    if (token.type !== 'code' || (token.lang !== 'js' && token.lang !== 'ts program')) return []
    const next = tokens[index + 1]
    const isOutput = token.lang === 'js' && next?.type === 'code' && next.lang === 'text'
    return [{ lang: token.lang, code: token.text, output: isOutput ? next.text : undefined }]
  })
}
