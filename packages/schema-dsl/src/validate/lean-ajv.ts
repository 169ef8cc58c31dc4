import type * as core from 'ajv/dist/core.js'
import libraries from '../../lazy/libraries.cjs'

type Library = ReturnType<typeof libraries.loadAjv>
export type Ajv = InstanceType<Library['core']['default']>

/** Schemas are wrapped in these on their way to ajv. */
const WRAPPERS = new Set(['allOf', 'if'])

let library: Library | undefined

export function ajvLibrary(): Library {
  return (library ??= libraries.loadAjv())
}

/**
 * A draft 2020-12 ajv that knows only the keywords in use. An ajv keeps all that it ever compiled, so each schema
 * has its own, and teaching it every keyword would cost more than compiling a small schema does.
 */
export function ajvKnowing(used: ReadonlySet<string>, options: core.Options): Ajv {
  const { core, vocabularies } = ajvLibrary()
  const ajv = new core.default(options)
  const isUsed = (keyword: string): boolean => used.has(keyword) || WRAPPERS.has(keyword)
  for (const vocabulary of vocabularies) {
    for (const definition of vocabulary) {
      if (typeof definition !== 'string' && [definition.keyword].flat().some(isUsed))
        ajv.addKeyword(definition)
    }
  }
  return ajv
}
