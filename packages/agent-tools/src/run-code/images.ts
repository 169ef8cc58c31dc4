import type { Json } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import type { CallRecord, ContentBlock } from '@oda/protocol'

/** More than a model can take in one result. Further ones stay in the text. */
const MOST_IMAGES = 20
const IMAGE_TYPE = /^image\/[\w.+-]+$/
const NOT_BASE64 = /[^A-Za-z0-9+/=]/

/** A returned value as the agent reads it: its text, and the image blocks in it as images, not as base64. */
export function showValue(
  value: Json,
  json: string | undefined,
  onTooMany: (limit: number) => void,
): { text: string; images: ContentBlock[]; unshown?: number } {
  const images: ContentBlock[] = []
  if (typeof value === 'string') return { text: value, images }
  const text = json ?? JSON.stringify(value)
  if (!text.includes('"type":"image"')) return { text, images }
  const takeImage = (_key: string, part: Json): Json => {
    if (!isObject(part)) return part
    const { type, data, mimeType } = part
    if (type !== 'image' || typeof data !== 'string' || typeof mimeType !== 'string') return part
    if (!IMAGE_TYPE.test(mimeType) || data.length % 4 !== 0 || NOT_BASE64.test(data)) return part
    const known = images.findIndex(image => image.type === 'image' && image.data === data)
    if (known === -1 && images.length === MOST_IMAGES) {
      onTooMany(MOST_IMAGES)
      return part
    }
    return { ...part, data: `(shown as image ${known + 1 || images.push({ type, data, mimeType })})` }
  }
  const shown = JSON.stringify(value, takeImage)
  return { text: shown, images, unshown: Math.max(text.length - shown.length, 0) }
}

/** A record's images are for the person. To the agent they would be pages of base64. */
export function withoutImages(call: CallRecord): CallRecord {
  if (!call.images) return call
  const { images: _, ...rest } = call
  return rest
}
