import { inspect } from 'node:util'
import { type ContentBlock, contentBlockSchema } from '@oda/protocol'
import type { RunningHalf } from '../running-half.js'

/** Checks and copies what a half rendered. A bare string is one text block. Runs under the bound. */
export function readContent(rendered: unknown, subject: string, half: RunningHalf): ContentBlock[] {
  if (typeof rendered === 'string') return [{ type: 'text', text: rendered }]
  const refuse = (): never => {
    const found = inspect(rendered, {
      depth: 2,
      maxArrayLength: 5,
      maxStringLength: 80,
      breakLength: Infinity,
    })
    throw half.refusal('HALF_CONTENT_INVALID', { subject, found: found.slice(0, 400) })
  }
  if (!Array.isArray(rendered)) return refuse()
  return Array.from(rendered, block => contentBlockSchema.safeParse(block).data ?? refuse())
}
