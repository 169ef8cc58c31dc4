import { messageOf } from '@oda/error-catalog'
import type { JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import { CORE_SCHEMA, load, mergeTag, YAMLException } from 'js-yaml'
import { oneLine } from './prose.js'

/** How many values YAML's aliases may add. A few lines of them can stand for billions. */
const MOST_ALIASED = 1_000_000
/** So many characters of a string count as one more value. */
const CHARACTERS_PER_VALUE = 16

/** The root of a description. `place` names it in errors. `onRepeatedKey` gets where YAML first has a key twice. */
export function parseDescription(
  text: string,
  place: string,
  onRepeatedKey: (line: number) => void,
): JsonObject {
  const refuse = (problem: string): never => {
    throw new Error(`its description ${place} ${problem}`)
  }
  if (!/\S/.test(text)) refuse('is empty')
  if (/^\s*</.test(text)) refuse('is a web page or XML. Give the JSON or YAML file that the page shows')
  let root: unknown
  try {
    root = parseText(text, onRepeatedKey)
  } catch (error) {
    refuse(`is not valid JSON or YAML: ${oneLine(messageOf(error).split('\n', 1)[0], 300)}`)
  }
  if (!isObject(root) || (root.openapi ?? root.swagger) === undefined)
    return refuse('has no "openapi" or "swagger" at its top, so it is no OpenAPI description')
  const version = JSON.stringify(root.openapi ?? root.swagger)
  if (!(root.openapi === undefined ? /^"?2\b/ : /^"?3\b/).test(version))
    refuse(`has the version ${oneLine(version, 40)}, and Oda reads Swagger 2.0 and OpenAPI 3`)
  return root
}

/** JSON is YAML too, but its own parser is ten times as quick. */
function parseText(text: string, onRepeatedKey: (line: number) => void): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return withBoundedAliases(parseYaml(text, onRepeatedKey), text.length + MOST_ALIASED)
  }
}

function parseYaml(text: string, onRepeatedKey: (line: number) => void): unknown {
  const options = { schema: CORE_SCHEMA.withTags(mergeTag), maxTotalMergeKeys: MOST_ALIASED }
  try {
    return load(text, options)
  } catch (error) {
    if (!(error instanceof YAMLException) || error.reason !== 'duplicated mapping key') throw error
    onRepeatedKey((error.mark?.line ?? 0) + 1)
    return load(text, { ...options, json: true })
  }
}

function withBoundedAliases(root: unknown, mostValues: number): unknown {
  const values = [root]
  let characters = 0
  for (const value of values) {
    if (typeof value === 'string') characters += value.length
    else if (typeof value === 'object' && value !== null)
      for (const member of Object.values(value)) values.push(member)
    if (values.length + characters / CHARACTERS_PER_VALUE > mostValues)
      throw new Error('its aliases form a cycle, or stand for too many values')
  }
  return root
}
