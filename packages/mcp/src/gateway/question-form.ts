import type { ElicitRequestFormParams } from '@modelcontextprotocol/server'
import type { Catalog } from '@oda/error-catalog'
import type { Answer, Question } from '@oda/protocol'
import * as z from 'zod'
import { cutMiddle } from './cut.js'

const LABEL_CHARACTERS = 1_000
const ARGUMENT_CHARACTERS = 8_000
const CODE_CHARACTERS = 20_000
/** Control and direction characters, which could make a question read as something else. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu

const CHOICES = {
  allow: 'Allow once',
  'allow-for-run': 'Allow this tool for the rest of this run',
  deny: 'Deny',
}

const responseSchema = z.object({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z.record(z.string(), z.unknown()).nullish(),
})

export const isInRun = (question: Question): question is Question & { kind: 'tool' } =>
  question.kind === 'tool' && question.runId !== undefined

/** `fewRoundsLeft`: the client may soon give up on a call that keeps asking. */
export function formFor(
  question: Question,
  catalog: Catalog,
  fewRoundsLeft = false,
): ElicitRequestFormParams {
  const choices = Object.entries(CHOICES).filter(([value]) => value !== 'allow-for-run' || isInRun(question))
  const paragraphs = describe(question, catalog)
  if (fewRoundsLeft && isInRun(question)) {
    paragraphs.push(
      `Your client may give up after a few more questions. "${CHOICES['allow-for-run']}" avoids that.`,
    )
  }
  const answer = {
    type: 'string' as const,
    title: 'Answer',
    enum: choices.map(([value]) => value),
    enumNames: choices.map(([, title]) => title),
    default: 'allow',
  }
  return {
    mode: 'form',
    message: paragraphs.join('\n\n'),
    requestedSchema: { type: 'object', properties: { answer } },
  }
}

/** Accepting is a yes, unless the content says otherwise in any way. What is no response at all is `undefined`. */
export function answerIn(response: unknown): Answer | undefined {
  const parsed = responseSchema.safeParse(response)
  if (!parsed.success) return undefined
  const { answer, ...others } = parsed.data.content ?? {}
  const saysNo = (value: unknown): boolean =>
    value === false || (typeof value === 'string' && /^(no|false|deny|decline|reject|cancel)$/i.test(value))
  if (parsed.data.action !== 'accept' || Object.values(others).some(saysNo)) return false
  if (answer === 'allow-for-run') return answer
  return (answer ?? '') === '' || answer === 'allow' || answer === true
}

/** The line of config that makes a question needless. */
export function howToAllow(question: Question): string {
  const name = question.kind === 'tool' ? question.toolName : 'package_run'
  const line =
    question.kind === 'wider-access'
      ? `"mode": "${question.access}"`
      : `"policy": { ${JSON.stringify(name)}: "allow" }`
  return `have the user add ${line} to Oda's config file and restart Oda`
}

function describe(question: Question, catalog: Catalog): string[] {
  const shown = (text: string, limit: number): string =>
    cutMiddle(visible(text), limit, cut => catalog.message('GATEWAY_QUESTION_CUT', cut))
  const label = (text: string): string => shown(text.replace(/\s+/g, ' '), LABEL_CHARACTERS)
  const code = (title: string, source: string | undefined): string[] =>
    source === undefined ? [] : [`${title}:\n${shown(source, CODE_CHARACTERS)}`]
  switch (question.kind) {
    case 'tool':
      return [
        `Allow the call to ${label(question.toolName)}?`,
        `Arguments:\n${shown(JSON.stringify(question.args, null, 2), ARGUMENT_CHARACTERS)}`,
      ]
    case 'wider-access':
      return [
        `Allow ${question.access} access for one run, "${label(question.title)}"?`,
        `Reason: ${label(question.reason)}`,
        ...code('Program', question.program),
      ]
    case 'package':
      return [
        `Start the package "${label(question.name)}"? Its host half is trusted like a command in your terminal.`,
        `Purpose: ${label(question.purpose)}`,
        ...code('Host half', question.code.host),
        ...code('Browser half', question.code.browser),
      ]
  }
}

function visible(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSEEN, character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
