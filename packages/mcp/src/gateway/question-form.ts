import { type ElicitRequestFormParams, isSpecType } from '@modelcontextprotocol/server'
import { cutMiddle } from '@oda/chat/internal'
import type { Catalog } from '@oda/error-catalog'
import { type Answer, type Form, type Question, standingAnswers, workLabel } from '@oda/protocol'
import * as z from 'zod'

const LABEL_CHARACTERS = 1_000
const ARGUMENT_CHARACTERS = 8_000
const CODE_CHARACTERS = 20_000
const MESSAGE_CHARACTERS = 8_000
export const SCHEMA_CHARACTERS = 100_000
/** Control and direction characters, which could make a question read as something else. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu

const CHOICES = {
  allow: 'Allow once',
  'allow-for-run': 'Allow this tool for the rest of this run',
  'allow-for-chat': 'Allow this tool for the rest of this chat',
  'allow-always': "Always allow this tool (saved in Oda's config)",
  deny: 'Deny',
}

export const responseSchema = z.object({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z.record(z.string(), z.json()).nullish(),
})
export type ClientResponse = z.infer<typeof responseSchema>

/** The form of a tool's own question. */
export const formOf = (question: Question): Form | undefined =>
  question.kind === 'tool' ? question.form : undefined

export const mayAllowForRun = (question: Question): question is Question & { kind: 'tool' } =>
  standingAnswers(question).includes('allow-for-run')

/** A client that is sent any other form fails the whole call. */
export const canBeShown = (form: Form): boolean =>
  isSpecType.ElicitRequestFormParams(form) && JSON.stringify(form.requestedSchema).length <= SCHEMA_CHARACTERS

interface Circumstances {
  /** The client may soon give up on a call that keeps asking. */
  readonly fewRoundsLeft?: boolean
  readonly writeCaution?: string | undefined
}

export function formFor(
  question: Question,
  catalog: Catalog,
  { fewRoundsLeft, writeCaution }: Circumstances = {},
): ElicitRequestFormParams {
  if (question.kind === 'tool' && question.form)
    return toolsOwnForm(question.toolName, question.form, catalog)
  const choices = ['allow', ...standingAnswers(question), 'deny'] as const
  const paragraphs = describe(question, catalog)
  if (writeCaution && question.kind === 'wider-access') paragraphs.splice(1, 0, writeCaution)
  if (fewRoundsLeft && mayAllowForRun(question)) {
    paragraphs.push(
      `Your client may give up after a few more questions. "${CHOICES['allow-for-run']}" avoids that.`,
    )
  }
  const answer = {
    type: 'string' as const,
    title: 'Answer',
    enum: [...choices],
    enumNames: choices.map(choice => CHOICES[choice]),
    default: 'allow',
  }
  return {
    mode: 'form',
    message: paragraphs.join('\n\n'),
    requestedSchema: { type: 'object', properties: { answer } },
  }
}

/** The answer to one of Oda's own questions. Accepting is a yes, unless the content says otherwise in any way. */
export function answerIn({ action, content }: ClientResponse): Answer {
  const { answer, ...others } = content ?? {}
  const saysNo = (value: unknown): boolean =>
    value === false || (typeof value === 'string' && /^(no|false|deny|decline|reject|cancel)$/i.test(value))
  if (action !== 'accept' || Object.values(others).some(saysNo)) return false
  if (answer === 'allow-for-run' || answer === 'allow-for-chat' || answer === 'allow-always') return answer
  return (answer ?? '') === '' || answer === 'allow' || answer === true
}

export const isStanding = (response: ClientResponse): boolean => typeof answerIn(response) === 'string'

/** Every line of the tool's message is quoted, so that none can pass for Oda's words. */
function toolsOwnForm(toolName: string, form: Form, catalog: Catalog): ElicitRequestFormParams {
  const shown = (text: string, limit = LABEL_CHARACTERS): string =>
    cutMiddle(visible(text), limit, cut => catalog.message('GATEWAY_FORM_CUT', cut))
  // Field names and choices' values go back to the tool, so only the labels are changed.
  const withLabelsShown = (key: string, value: unknown): unknown => {
    if (key === 'enumNames' && Array.isArray(value)) return value.map(name => shown(String(name)))
    return (key === 'title' || key === 'description') && typeof value === 'string' ? shown(value) : value
  }
  const name = shown(toolName.replace(/\s+/g, ' '))
  const quoted = shown(form.message, MESSAGE_CHARACTERS).replace(/^/gm, '> ')
  return {
    mode: 'form',
    message: `The tool ${name} asks you this. The question is not Oda's, and your answer goes to that tool and its server.\n\n${quoted}`,
    requestedSchema: JSON.parse(
      JSON.stringify(form.requestedSchema, withLabelsShown),
    ) as ElicitRequestFormParams['requestedSchema'],
  }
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
        ...(question.action ? [label(question.action)] : []),
        `Arguments:\n${shown(JSON.stringify(question.args, null, 2), ARGUMENT_CHARACTERS)}`,
      ]
    case 'wider-access':
      return [
        question.toolName
          ? `Allow ${question.access} access for one call to ${question.toolName}, for ${label(question.title)}?`
          : `Allow ${question.access} access for one run, "${label(question.title)}"?`,
        `Reason: ${label(question.reason)}`,
        ...code(workLabel(question), question.program),
      ]
    case 'package': {
      const { name, version, replaces } = question
      const action = replaces
        ? `Update the package "${label(name)}" from version ${replaces.version} to ${version}`
        : `Start the package "${label(name)}"`
      return [
        `${action}? Its host half is trusted like a command in your terminal.`,
        `Purpose: ${label(question.purpose)}`,
        ...code('Host half', question.code.host),
        ...code('Browser half', question.code.browser),
      ]
    }
  }
}

function visible(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSEEN, character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
