import type { Json } from '@oda/lossless-json'
import { imageOf, imagesIn } from '@oda/protocol/internal'
import { withoutImageData } from './image-data.js'
import type { Clipped, Output } from '../wire.js'
import { clip } from './summaries.js'

const VALUE_CHARACTERS = 50_000
const IMAGE_SEARCH = { parts: 100_000, characters: 16 * 1024 * 1024 }

/** Indented if it is small enough to be read that way. */
function valueText(value: Json): string {
  if (typeof value === 'string') return value
  const compact = JSON.stringify(value)
  return compact.length > VALUE_CHARACTERS / 2 ? compact : JSON.stringify(value, null, 2)
}

const shownValues = new WeakMap<object, Clipped>()

/** A large value is turned into text once, however often its card is opened. */
export function shownValue(value: Json): Clipped {
  if (typeof value !== 'object' || value === null) return clip(valueText(value), VALUE_CHARACTERS)
  // A copy, because a slice keeps the whole text alive.
  const shown = shownValues.get(value) ?? structuredClone(clip(valueText(value), VALUE_CHARACTERS))
  shownValues.set(value, shown)
  return shown
}

export function picturedValue(value: Json): Output<'ending'>['pictured'] {
  const images = imagesIn(value, IMAGE_SEARCH)
  if (images.length === 0) return undefined
  // A block may have more members than the three that make it an image.
  const isAllShown = imageOf(value) && (typeof value === 'string' || Object.keys(value ?? {}).length === 3)
  return { images, rest: isAllShown ? undefined : shownValue(withoutImageData(value)) }
}
