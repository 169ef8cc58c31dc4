import { isDeepStrictEqual } from 'node:util'
import type { JsonSchema } from '@oda/protocol'
import { inCurrentDraft, isRecord, listOf } from './current-draft.js'

export type ObjectSchema = { type: 'object'; properties: Record<string, unknown>; [keyword: string]: unknown }

/** Providers refuse these at the top of a tool's schema. */
const NOT_AT_THE_TOP = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'enum', 'const']

/**
 * A tool's schema as one plain object's, with the properties of all its alternatives. `rest` is what could not stay,
 * for the tool's description. The chat still checks a call against the real schema.
 */
export function providerSchema(
  given: JsonSchema,
  argumentName?: RegExp,
): { schema: ObjectSchema; rest?: JsonSchema } {
  const root = inCurrentDraft(given)
  const entries = Object.entries(root)
  const mustGo = ([keyword, value]: [string, unknown]): boolean =>
    NOT_AT_THE_TOP.includes(keyword) || (keyword === 'type' && ![value].flat().includes('object'))
  const kept = Object.fromEntries(entries.filter(entry => !mustGo(entry)))
  const rest = Object.fromEntries(entries.filter(mustGo))

  const properties = [...propertiesOf(reachedFrom(root, ['allOf', 'anyOf', 'oneOf']))]
  const required = new Set(reachedFrom(root, ['allOf']).flatMap(part => listOf(part.required)))
  const isTaken = ([name]: [string, unknown]): boolean => argumentName?.test(name) ?? true
  const refused = properties.filter(property => !isTaken(property))
  if (refused.length > 0) {
    rest.properties = Object.fromEntries(refused)
    delete kept.additionalProperties
  }
  const schema: ObjectSchema = {
    ...kept,
    type: 'object',
    properties: Object.fromEntries(properties.filter(isTaken)),
    ...(required.size > 0 && { required: [...required] }),
  }
  return Object.keys(rest).length > 0 ? { schema, rest } : { schema }
}

/** `root`, and the schemas for the same value that it leads to through `$ref` and the given keywords. */
function reachedFrom(root: JsonSchema, keywords: readonly string[]): JsonSchema[] {
  const reached = new Set([root])
  for (const schema of reached) {
    const next = [referredTo(schema.$ref, root), ...keywords.flatMap(keyword => listOf(schema[keyword]))]
    for (const part of next.filter(isRecord)) reached.add(part)
  }
  return [...reached]
}

function referredTo(reference: unknown, root: JsonSchema): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined
  const steps = reference
    .split('/')
    .slice(1)
    .map(step => step.replaceAll('~1', '/').replaceAll('~0', '~'))
  return steps.reduce<unknown>(
    (at, step) => (Array.isArray(at) ? at[Number(step)] : isRecord(at) ? at[step] : undefined),
    root,
  )
}

/** A property that the schemas describe differently may be any of those. */
function* propertiesOf(schemas: readonly JsonSchema[]): Generator<[string, unknown]> {
  const forms = new Map<string, unknown[]>()
  for (const { properties } of schemas) {
    for (const [name, form] of Object.entries(isRecord(properties) ? properties : {})) {
      const known = forms.get(name) ?? []
      if (!known.some(other => isDeepStrictEqual(other, form))) forms.set(name, [...known, form])
    }
  }
  for (const [name, anyOf] of forms) yield [name, anyOf.length === 1 ? anyOf[0] : { anyOf }]
}
