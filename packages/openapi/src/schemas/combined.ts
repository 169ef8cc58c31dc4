import type { Json, JsonObject } from '@oda/lossless-json'
import { type Description, listAt, objectAt } from '../description/description.js'

/** What can be told of a value only from all the schemas that `$ref` and `allOf` apply to it. */
export interface Combined {
  /** The fields that one of them requires. */
  readonly required: readonly string[]
  /** The fields that they list and do not require. */
  readonly optional: ReadonlySet<string>
  /** The fields that this side of a call lacks. */
  readonly absent: readonly string[]
  /**
   * Whether several of them list fields, and one forbids all but its own. Generators write inheritance so, and mean
   * the fields of all.
   */
  readonly isExtended: boolean
  /** Whether their types leave no value at all, which no author means. */
  readonly isContradictory: boolean
}

export function combined(schema: Json, flag: 'readOnly' | 'writeOnly', description: Description): Combined {
  const always = (start: Json): JsonObject[] => description.applied([start], ['allOf'])
  const all = always(schema)
  const fields = all.flatMap(({ properties }) => Object.entries(objectAt(properties)))
  const types = all.flatMap(({ type }) =>
    typeof type === 'string' ? type.replace('integer', 'number').replace('file', 'string') : [],
  )
  const required = all.flatMap(each => listAt(each.required)).filter(name => typeof name === 'string')
  const optional = new Set(fields.map(([name]) => name))
  for (const name of required) optional.delete(name)
  return {
    required,
    optional,
    absent: fields.flatMap(([name, field]) =>
      always(field).find(each => flag in each)?.[flag] === true ? name : [],
    ),
    isExtended:
      all.filter(each => each.properties).length > 1 && all.some(each => each.additionalProperties === false),
    isContradictory: new Set(types).size > 1,
  }
}
