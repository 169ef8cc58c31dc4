import type { Json, JsonObject } from '@oda/lossless-json'
import { isHeader } from '@oda/util/internal'
import { type Credentials, isSetBy } from '../exchange/credentials.js'
import { isJsonType } from '../media-types.js'
import { type Description, listAt, objectAt } from './description.js'
import { Names } from './names.js'
import type { Location, Parameter, Style } from './operation.js'

/** Of parameters with one name, the first of these keeps it. Each has its default style first. */
const STYLES: Readonly<Record<Location, readonly string[]>> = {
  path: ['simple', 'label', 'matrix'],
  query: ['form', 'spaceDelimited', 'pipeDelimited', 'deepObject'],
  header: ['simple'],
  cookie: ['form'],
}
const LOCATIONS = Object.keys(STYLES) as Location[]

/** No argument sets these. OpenAPI itself rules out the first three, and the others steer the request. */
const RESERVED_HEADER =
  /^(?:accept|content-type|authorization|cookie|host|connection|content-length|transfer-encoding|upgrade|keep-alive|expect|te|trailer|proxy-.*|x-(?:http-)?method(?:-override)?)$/i

export const VARIABLE = /\{([^{}]+)\}/g

/** A path's parameters and then an operation's, which replace those of the same name and place. */
export function declaredParameters(
  lists: readonly (Json | undefined)[],
  description: Description,
): JsonObject[] {
  const byPlace = new Map<string, JsonObject>()
  for (const list of lists) {
    if (list && !Array.isArray(list)) throw new Error('its parameters are not a list')
    for (const written of listAt(list)) {
      const parameter = description.follow(written, 'a parameter')
      const { name, in: place } = parameter
      if (typeof place !== 'string' || (typeof name !== 'string' && place !== 'body'))
        throw new Error('a parameter lacks "name" or "in"')
      byPlace.set(JSON.stringify([place, place === 'body' || name]), parameter)
    }
  }
  return [...byPlace.values()]
}

/** The parameters that are arguments: all but credentials, and what the config sets. */
export function readParameters(
  { path, declared, hasBody }: { path: string; declared: readonly JsonObject[]; hasBody: boolean },
  description: Description,
  credentials: Credentials,
): Parameter[] {
  const stray = declared.find(parameter => !LOCATIONS.some(place => place === parameter.in))
  if (stray) throw new Error(`a parameter is in ${JSON.stringify(stray.in)}, which OpenAPI 3 does not have`)
  const variables = [...new Set(Array.from(path.matchAll(VARIABLE), ([, name = '']) => name))]
  const at = (place: Location): JsonObject[] => declared.filter(parameter => parameter.in === place)
  const inPath = variables.map(name => ({
    ...(at('path').find(parameter => parameter.name === name) ?? {
      name,
      schema: { type: ['string', 'number'] },
    }),
    required: true,
  }))
  const offered = LOCATIONS.flatMap(place =>
    (place === 'path' ? inPath : at(place))
      .map(parameter => readParameter(parameter, place))
      .filter(({ name }) => !isCredential(place, name, description, credentials)),
  )
  const used = new Set(hasBody ? ['body'] : [])
  const taken = new Names([...used, ...offered.map(({ name }) => name)])
  return offered.map(parameter => {
    const { name, in: place } = parameter
    const argument = used.has(name) ? taken.free(`${place}_${name}`) : name
    used.add(name)
    return { ...parameter, argument }
  })
}

function readParameter(written: JsonObject, place: Location): Omit<Parameter, 'argument'> {
  const name = written.name as string
  if (place === 'header' && !isHeader(name, ''))
    throw new Error(`${JSON.stringify(name)} is no name for a header`)
  const [type, media] = Object.entries(objectAt(written.content))[0] ?? []
  const { description, deprecated } = written
  return {
    name,
    in: place,
    isRequired: written.required === true,
    isJson: type !== undefined && isJsonType(type),
    schema: {
      ...objectAt(written.schema ?? objectAt(media).schema),
      ...(description && { description }),
      ...(deprecated && { deprecated }),
    },
    ...styleOf(written, place),
  }
}

/** Of a parameter, or of the encoding of a form's field. */
export function styleOf(written: JsonObject, place: Location): Style {
  const [usual = 'form'] = STYLES[place]
  const style = STYLES[place].find(known => known === written.style) ?? usual
  const { explode, allowReserved, 'x-oda-separator': separator } = written
  return {
    style,
    explode: typeof explode === 'boolean' ? explode : style === 'form',
    allowReserved: place === 'query' && allowReserved === true,
    separator: typeof separator === 'string' ? separator : undefined,
  }
}

function isCredential(
  place: Location,
  name: string,
  { root }: Description,
  credentials: Credentials,
): boolean {
  if (isSetBy(credentials, place, name) || (place === 'header' && RESERVED_HEADER.test(name))) return true
  const schemes = Object.values(
    objectAt(root.securityDefinitions ?? objectAt(root.components).securitySchemes),
  )
  return schemes
    .map(objectAt)
    .some(
      scheme =>
        scheme.type === 'apiKey' &&
        scheme.in === place &&
        typeof scheme.name === 'string' &&
        scheme.name.toLowerCase() === name.toLowerCase(),
    )
}
