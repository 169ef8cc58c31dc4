import type { Json } from '@oda/lossless-json'
import { imageOf } from '@oda/protocol/internal'

/** `value` with `…` for the base64 of its images, which a card shows as images. */
export function withoutImageData(value: Json): Json {
  const cut = (_key: string, part: Json): Json => {
    const image = imageOf(part)
    if (!image) return part
    return typeof part === 'string' ? `data:${image.mimeType};base64,…` : { ...(part as object), data: '…' }
  }
  return JSON.parse(JSON.stringify(value, cut)) as Json
}
