import { type CallToolResult, isCallToolResult } from '@modelcontextprotocol/server'
import { fitText, type TextSource } from '@oda/chat/internal'
import type { Catalog } from '@oda/error-catalog'
import type { CallResult, ContentBlock } from '@oda/protocol'
import type { ClientNeeds } from './clients.js'
import type { Settings } from './settings.js'

/** A stdio client drops the connection at 10 MiB. */
const MOST_BYTES = 9 * 1024 * 1024
const MOST_BYTES_PER_CHARACTER = '\\u0000'.length
/** Stands for the most that a client puts between two blocks of text, which counts toward its limits. */
const BETWEEN_BLOCKS = '\n\n'.padEnd(44)

interface ResultSource extends TextSource {
  /** What the gateway itself has to say, after the result. */
  readonly remarks?: readonly string[]
  readonly client?: ClientNeeds
}

/** What the agent gets of a result: its content within our limits and its client's, and never its value. */
export function toolResult(result: CallResult, source: ResultSource, settings: Settings): CallToolResult {
  const { maxResultCharacters, catalog } = settings
  const { client = {}, remarks = [] } = source
  const { isError, text } = result
  const textBytes = Math.min(text.length, maxResultCharacters) * MOST_BYTES_PER_CHARACTER
  const images = sendableImages(result.content, MOST_BYTES - textBytes, catalog)
  const whole = [...result.content, ...remarks.map(textBlock)]
  const texts = whole.flatMap(block => (block.type === 'text' ? [block.text] : []))
  const staysWhole =
    images.notes.length === 0 &&
    [text, ...remarks].join('\n').length <= maxResultCharacters &&
    [client.showsWhole, client.alwaysShowsWhole].every(shows => shows?.(texts.join(BETWEEN_BLOCKS)) ?? true)
  const content = staysWhole
    ? whole
    : [textBlock(fitText(text, [...images.notes, ...remarks], source, settings)), ...images.kept]
  return { isError, content: client.rejectsBareJson ? withoutBareJson(content, catalog) : content }
}

const textBlock = (text: string): ContentBlock => ({ type: 'text', text })

/** The images that are valid and fit in `bytes`, and notes that name the others. */
function sendableImages(
  content: readonly ContentBlock[],
  bytes: number,
  catalog: Catalog,
): { kept: ContentBlock[]; notes: string[] } {
  const kept: ContentBlock[] = []
  const [invalid, tooLarge]: [number[], number[]] = [[], []]
  let room = bytes
  for (const [index, image] of content.filter(block => block.type === 'image').entries()) {
    const size = Buffer.byteLength(JSON.stringify(image))
    // The SDK would refuse the whole result for one image that is not base64.
    if (!isCallToolResult({ content: [image] })) invalid.push(index + 1)
    else if (size > room) tooLarge.push(index + 1)
    else {
      kept.push(image)
      room -= size
    }
  }
  const noteOn = (code: 'GATEWAY_IMAGES_INVALID' | 'GATEWAY_IMAGES_LEFT_OUT', left: number[]): string[] =>
    left.length > 0 ? [catalog.message(code, { positions: left.join(', ') })] : []
  return {
    kept,
    notes: [...noteOn('GATEWAY_IMAGES_INVALID', invalid), ...noteOn('GATEWAY_IMAGES_LEFT_OUT', tooLarge)],
  }
}

/** Puts a line of words before a first text that is JSON, but not an object. */
function withoutBareJson(content: ContentBlock[], catalog: Catalog): ContentBlock[] {
  const first = content.find(block => block.type === 'text')
  if (!first || !isBareJson(first.text)) return content
  const labelled = textBlock(`${catalog.message('GATEWAY_RESULT_LABEL', {})}\n${first.text}`)
  return content.with(content.indexOf(first), labelled)
}

function isBareJson(text: string): boolean {
  try {
    JSON.parse(text)
    return !text.trimStart().startsWith('{')
  } catch {
    return false
  }
}
