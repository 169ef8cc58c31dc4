import * as z from 'zod'

/** Pixels only. SVG is markup, and stays text. */
const rasterTypeSchema = z.enum([
  'image/png',
  'image/jpeg',
  'image/gif',
  'image/webp',
  'image/avif',
  'image/bmp',
])

export const keptImageSchema = z.object({
  mimeType: rasterTypeSchema,
  data: z.string().optional().describe('Base64. Absent if the image was damaged, or too large to keep.'),
})
export type KeptImage = z.infer<typeof keptImageSchema>

const MOST_IMAGES = 20
const DATA_URL = /^data:(image\/\w{3,4});base64,/
const NOT_BASE64 = /[^A-Za-z0-9+/=]/

/** The image that `part` is: a block such as MCP tools give, or a `data:` URL. */
export function imageOf(part: unknown): { mimeType: KeptImage['mimeType']; data: string } | undefined {
  if (typeof part === 'string') {
    const [start, mimeType] = (part.startsWith('data:') && DATA_URL.exec(part)) || []
    return start ? imageOf({ type: 'image', mimeType, data: part.slice(start.length) }) : undefined
  }
  const block = part as { type?: unknown; mimeType?: unknown; data?: unknown } | null | undefined
  if (block?.type !== 'image' || typeof block.data !== 'string') return undefined
  const mimeType = rasterTypeSchema.safeParse(block.mimeType).data
  return mimeType && { mimeType, data: block.data }
}

/** The first distinct images among the first `parts` parts of `value`, with `characters` of data in all. */
export function imagesIn(value: unknown, most: { parts: number; characters: number }): KeptImage[] {
  let { parts, characters } = most
  const found: NonNullable<ReturnType<typeof imageOf>>[] = []
  const visit = (part: unknown): void => {
    const image = imageOf(part)
    if (image && !found.some(({ data }) => data === image.data)) found.push(image)
    if (image || typeof part !== 'object' || part === null) return
    for (const member of Array.isArray(part) ? part : Object.values(part)) {
      if (parts-- <= 0 || found.length === MOST_IMAGES) return
      visit(member)
    }
  }
  visit(value)
  return found.map(({ mimeType, data }) => {
    if (data === '' || data.length > characters || NOT_BASE64.test(data)) return { mimeType }
    characters -= data.length
    return { mimeType, data }
  })
}
