import { CONTRACT_FILES, type Contracts } from '../contract.js'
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
    return [
      ...under(`${name}: input`, schemaBreaks(before.takes ?? true, after.takes ?? true, 'in')),
      ...under(`${name}: result`, before.gives ? schemaBreaks(before.gives, after.gives ?? true, 'out') : []),
    ]
  })
}
