import { PROGRAM_FILE } from '../wire/program-names.js'
import type { Oxc } from './oxc.js'
import { keepOnly } from './text.js'

const FENCE_LINE = /^[ \t]*(`{3,}(?!`)|~{3,}(?!~))([^`\r\n]*)$/gm
const CODE_TAG = /^(?:[cm]?[jt]sx?|typescript|javascript|node)\b/i
/** A template, the rest of one, or a comment. An apostrophe in prose opens none of them. */
const OPENS_TEXT = /^(?:[`}]|\/\*)/

interface Block {
  readonly tag: string
  readonly start: number
  readonly end: number
}

/** The ways to read `source` as Markdown around one program, likeliest first. Each keeps its lines and columns. */
export function fencedReadings(oxc: Oxc, source: string): string[] {
  if (!source.includes('```') && !source.includes('~~~')) return []
  const blocks = blocksOf(source)
  const [first] = blocks
  if (!first) return oneLineReading(source)
  const before = source.slice(0, source.search(FENCE_LINE))
  if (endsInsideCode(before) || parsesIntoOpenText(oxc, before)) return []
  const spans: Block[] = []
  const code = blocks.length === 1 ? blocks : blocks.filter(block => CODE_TAG.test(block.tag))
  if (code.length === 1) spans.push(...code)
  // A fence inside a comment or a template of the program ends a Markdown block early.
  const lastFence = [...source.matchAll(FENCE_LINE)].at(-1)
  if (blocks.length > 1 && lastFence) spans.push({ ...first, end: lastFence.index })
  return spans.map(({ start, end }) => keepOnly(source, start, end))
}

/** A fence in an open template or comment is a faulty program's data. Running it would run the wrong code. */
function endsInsideCode(before: string): boolean {
  const backticks = before.replace(/\\./g, '').split('`').length - 1
  return backticks % 2 === 1 || /(?:^|\s)\/\*/.test(before.slice(before.lastIndexOf('*/') + 1))
}

/** Counting is misled by a backtick in a comment or a string. The parser is not, as long as it gets that far. */
function parsesIntoOpenText(oxc: Oxc, before: string): boolean {
  const { errors } = oxc.parseSync(PROGRAM_FILE, before, { sourceType: 'module' })
  return errors.some(
    ({ message, labels }) =>
      message.startsWith('Unterminated') && labels.some(({ start }) => OPENS_TEXT.test(before.slice(start))),
  )
}

function blocksOf(source: string): Block[] {
  const blocks: Block[] = []
  let open: { fence: string; tag: string; start: number } | undefined
  for (const { 0: line, 1: fence = '', 2: tag = '', index } of source.matchAll(FENCE_LINE)) {
    if (!open) open = { fence, tag: tag.trim(), start: index + line.length }
    else if (fence.startsWith(open.fence) && !tag.trim()) {
      blocks.push({ ...open, end: index })
      open = undefined
    }
  }
  if (open) {
    const text = source.trimEnd()
    const closed = text.endsWith(open.fence) && text.length - open.fence.length >= open.start
    blocks.push({ ...open, end: closed ? text.length - open.fence.length : source.length })
  }
  return blocks
}

function oneLineReading(source: string): string[] {
  const opening = /^\s*```(?:(?:[jt]s|typescript|javascript)\s)?/i.exec(source)
  const text = source.trimEnd()
  return opening && text.endsWith('```') ? [keepOnly(source, opening[0].length, text.length - 3)] : []
}
