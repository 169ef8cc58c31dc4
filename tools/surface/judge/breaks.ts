import { CONTRACT_FILES, type Contracts, ONLY_WITH, type Schema } from '../contract.js'
import type { Surface } from '../surface.js'
import { type Break, broken, distinct, under } from './break.js'
import { exportBreaks } from './exports.js'
import { schemaBreaks } from './schemas.js'

/** Every change from `released` to `current` that is not an addition, a line each. */
export function breaksBetween(released: Surface, current: Surface): string[] {
  const breaks = [
    ...exportBreaks(released, current),
    ...CONTRACT_FILES.flatMap(file => {
      const read = (surface: Surface): Contracts => JSON.parse(surface[file] ?? '{}') as Contracts
      return contractBreaks(read(released), read(current))
    }),
  ]
  return [...new Set(distinct(breaks).map(({ path, change }) => `${path} ${change.text}`))]
}

export function contractBreaks(released: Contracts, current: Contracts): Break[] {
  return Object.entries(released).flatMap(([name, before]) => {
    const after = current[name]
    if (!after) return broken('was removed', name)
    const gives = seenByOldCallers(after.gives ?? true, before.takes)
    return [
      ...under(`${name}: input`, schemaBreaks(before.takes ?? true, after.takes ?? true, 'in')),
      ...under(`${name}: result`, before.gives ? schemaBreaks(before.gives, gives, 'out') : []),
    ]
  })
}

/** A form of result that takes an argument which the release refused never reaches a released program. */
function seenByOldCallers(gives: Schema, took: Schema | undefined): Schema {
  if (typeof gives !== 'object' || !Array.isArray(gives.anyOf)) return gives
  if (typeof took !== 'object' || took.additionalProperties !== false) return gives
  const anyOf = (gives.anyOf as { description?: string }[]).filter(({ description = '' }) => {
    const argument = ONLY_WITH.exec(description)?.[1]
    return argument === undefined || argument in Object(took.properties)
  })
  return { ...gives, anyOf }
}
