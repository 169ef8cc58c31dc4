import type { Catalog } from '@oda/error-catalog'
import type { ContentBlock } from '@oda/protocol'

export type ImageType = 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp'
export type TextPart = { type: 'text'; text: string }
export type ImagePart = { type: 'image'; data: string; mimeType: ImageType }
export type Part = TextPart | ImagePart

/** The formats that both providers take, by their first bytes in hex. A label that differs from the data is refused. */
const SIGNATURES: readonly (readonly [ImageType, RegExp])[] = [
  ['image/png', /^89504e470d0a1a0a/],
  ['image/jpeg', /^ffd8ff/],
  ['image/gif', /^474946383[79]61/],
  ['image/webp', /^52494646.{8}57454250/],
]
const SIGNATURE_CHARACTERS = 16
const LONGEST_LABEL = 100

/** A result's content as a provider takes it. Words stand in for what it would refuse. */
export function partsOf(content: readonly ContentBlock[], imageMiB: number, catalog: Catalog): Part[] {
  const parts = content
    .map(block => (block.type === 'text' ? block.text : imageOrWords(block, imageMiB, catalog)))
    .filter(part => typeof part !== 'string' || part.trim() !== '')
  if (parts.length === 0) parts.push(catalog.message('MODEL_RESULT_EMPTY', {}))
  return parts.map(part => (typeof part === 'string' ? { type: 'text', text: wellFormed(part) } : part))
}

/** Half of a surrogate pair is not valid in a request's JSON. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\uFFFD')

export const dataUrl = ({ mimeType, data }: ImagePart): string => `data:${mimeType};base64,${data}`

/** A `render` in JavaScript can give any block, such as audio. That is no image either, so it is named too. */
function imageOrWords(
  block: { type: string; data?: unknown; mimeType?: string },
  imageMiB: number,
  catalog: Catalog,
): ImagePart | string {
  const label = String(block.mimeType ?? block.type).slice(0, LONGEST_LABEL)
  // Base64 is often broken into lines, or lacks its padding.
  const given = typeof block.data === 'string' ? block.data.replace(/[\s=]/g, '') : ''
  const start = Buffer.from(given.slice(0, SIGNATURE_CHARACTERS), 'base64').toString('hex')
  const mimeType = SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
  if (!mimeType || /[^\w+/-]/.test(given)) return catalog.message('MODEL_MEDIA_UNSUPPORTED', { label })
  const data = Buffer.from(given, 'base64').toString('base64')
  if (data.length > imageMiB * 1024 * 1024)
    return catalog.message('MODEL_IMAGE_TOO_LARGE', { label, imageMiB })
  return { type: 'image', data, mimeType }
}
