import { createSchemas } from '../src/index.js'

export const schemas = createSchemas()

/** Each violation as a model reads it. */
export function problems(schema, value) {
  const { violations = [] } = schemas.adopt(schema, 'input').check(value)
  return violations.map(({ path, message }) => `${path} ${message}`.trim())
}

export const object = (properties, more = {}) => ({ type: 'object', properties, ...more })
export const string = { type: 'string' }
export const number = { type: 'number' }

/** Each level uses the one below twice, so expanding it takes 2 ** levels steps. */
export function referenceBomb(levels, combine) {
  const $defs = { level0: string }
  for (let n = 1; n <= levels; n++) $defs[`level${n}`] = combine(() => ({ $ref: `#/$defs/level${n - 1}` }))
  return { $defs, $ref: `#/$defs/level${levels}` }
}

export function nest(levels, wrap, innermost) {
  let value = innermost
  for (let n = 0; n < levels; n++) value = wrap(value)
  return value
}
