import { checkJson, type Json, type JsonObject } from '@oda/lossless-json'
import { changeNotices, isObject } from '@oda/lossless-json/internal'
import { callExpression, type ToolContext } from '@oda/protocol'
import { clipEnd } from '@oda/util/internal'
import { parseCollection } from './parse-exactly.js'
import { blocksBeyond } from './repeats.js'
import { blocksOf, plainBlock, structuredOf } from './results.js'
import type { Setup } from './setup.js'
import type { CallFacts } from './waiting-requests.js'

const MOST_NAMED = 3
const NAME_LENGTH = 100
/** The members of a result that the protocol defines. */
const KNOWN_FIELDS = new Set(['content', 'structuredContent', 'isError', '_meta', 'ttlMs', 'cacheScope'])

export function tell(context: ToolContext, notices: readonly string[]): void {
  for (const notice of notices) context.notice?.(notice)
}

/** About what reading the answer changed. They hold for the value, the whole result and an error's details alike. */
export function readingNotices({ changes, hasBadUtf8 }: CallFacts, { catalog }: Setup): string[] {
  return [
    ...(changes ? changeNotices(changes, catalog) : []),
    ...(hasBadUtf8 ? [catalog.message('SERVER_NOT_UTF8', {})] : []),
  ]
}

/** About what a program's `value` lacks of `result`. */
export function valueNotices(result: JsonObject, value: Json, setup: Setup): string[] {
  const [structured, blocks] = [structuredOf(result), blocksOf(result)]
  const blocksLeft = structured === undefined || checkJson(structured) ? [] : blocksBeyond(structured, blocks)
  const isUnparsed = structured === undefined && typeof value === 'string' && blocks.length === 1
  return [
    ...leftOut('value', [...namesOf(blocksLeft, setup), ...oddFields(result)], setup),
    ...(isUnparsed && parseCollection(value) ? [setup.catalog.message('SERVER_JSON_UNPARSED', {})] : []),
    ...unusableNotices(result.structuredContent, setup),
  ]
}

/** About what an agent that called the tool itself is not shown. */
export function contentNotices(result: JsonObject, setup: Setup): string[] {
  const binary = blocksOf(result).filter(
    block =>
      isObject(block) &&
      !plainBlock(block) &&
      typeof (isObject(block.resource) ? block.resource.blob : block.data) === 'string',
  )
  const parts = [...namesOf(binary, setup).map(name => `the data of ${name}`), ...oddFields(result)]
  return [...leftOut('result', parts, setup), ...unusableNotices(result.structuredContent, setup)]
}

/** Says how to follow the links in `result`, with the server's tool named `reader`. */
export function linkNotices(
  result: JsonObject,
  reader: string,
  { runId }: ToolContext,
  setup: Setup,
): string[] {
  if (!blocksOf(result).some(block => isObject(block) && block.type === 'resource_link')) return []
  const call =
    runId === undefined
      ? `${reader}({ server: ${JSON.stringify(setup.name)}, uri })`
      : `${callExpression([setup.name, reader])}({ uri })`
  return [setup.catalog.message('SERVER_RESOURCE_LINKED', { call })]
}

/** About what the error for a result with `isError` lacks. */
export function errorNotices(result: JsonObject, setup: Setup): string[] {
  const images = blocksOf(result).filter(block => plainBlock(block)?.type === 'image')
  return [...leftOut('error', namesOf(images, setup), setup), ...contentNotices(result, setup)]
}

/** About structured content or error details that are no plain data, and so cannot be handed on. */
export function unusableNotices(data: Json | undefined, { catalog }: Setup): string[] {
  const fault = data === undefined ? undefined : checkJson(data)
  return fault ? [catalog.message('SERVER_DATA_UNUSABLE', { reason: fault.reason })] : []
}

function leftOut(of: 'value' | 'result' | 'error', parts: readonly string[], { catalog }: Setup): string[] {
  if (parts.length === 0) return []
  const more = parts.length > MOST_NAMED ? [`${parts.length - MOST_NAMED} more`] : []
  return [
    catalog.message('SERVER_PARTS_LEFT_OUT', {
      of,
      parts: [...parts.slice(0, MOST_NAMED), ...more].join(', '),
    }),
  ]
}

function namesOf(blocks: readonly Json[], { secrets }: Setup): string[] {
  const short = (text: unknown): string => clipEnd(secrets.redact(String(text)), NAME_LENGTH)
  return blocks.map(block => {
    const { type, text, mimeType, uri, resource } = isObject(block) ? block : ({} as JsonObject)
    if (typeof type !== 'string') return 'a block without a type'
    if (type === 'text' && typeof text === 'string') return `the text ${JSON.stringify(short(text))}`
    const detail = [uri, isObject(resource) && resource.uri, mimeType].find(
      known => typeof known === 'string',
    )
    return `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${short(type)} block${detail ? ` (${short(detail)})` : ''}`
  })
}

/** An `isError` that is neither true nor false is named too, since the call was taken to have succeeded. */
function oddFields(result: JsonObject): string[] {
  return Object.entries(result)
    .filter(
      ([key, value]) =>
        value !== null && (key === 'isError' ? value && value !== true : !KNOWN_FIELDS.has(key)),
    )
    .map(([key]) => `the field ${JSON.stringify(clipEnd(key, NAME_LENGTH))}`)
}
