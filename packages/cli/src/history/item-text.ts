import type { HistoryItem } from '@oda/history'
import { subjectOf, workLabel } from '@oda/protocol'
import { allowedByNames } from '@oda/protocol/internal'
import { printable } from '../terminal/printable.js'
import { durationText, timeText } from './times.js'

type Call = HistoryItem['calls'][number]
type Asked = HistoryItem['questions'][number]

const STANDING = {
  'allow-for-run': ' for this run',
  'allow-for-chat': ' for this chat',
  'allow-always': ' always',
}

const indented = (text: string): string => text.replace(/^|(?<=\n)/g, '  ')

/** Recorded text that goes on over several lines is marked, so that it cannot pass for the record's own. */
function fact(label: string, value: string | false | undefined): string[] {
  if (value === undefined || value === false) return []
  const lines = printable(value).split('\n')
  return lines.length === 1 ? [`${label}: ${lines[0]}`] : [`${label}:`, ...lines.map(line => `  | ${line}`)]
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : ['', title, indented(lines.join('\n'))]

const quoted = (text: string | undefined): string[] =>
  text === undefined
    ? []
    : printable(text)
        .split('\n')
        .map(line => `| ${line}`)

export function itemText(item: HistoryItem): string {
  const { run, outcome, durationMs, package: start } = item
  const program = run && printable(run.program).split('\n')
  const unrecorded = item.callCount - item.calls.length
  const width = String(program?.length).length
  return [
    ...fact(`${item.kind} ${item.id}`, item.title),
    ...fact('started', `${timeText(item.startedAt)}${item.by ? ' by the person' : ''}`),
    ...fact('outcome', durationMs === undefined ? outcome : `${outcome} in ${durationText(durationMs)}`),
    ...(outcome === 'interrupted'
      ? [
          'Oda ended before it did. A call that had begun may have had effects, and what a program printed is lost.',
        ]
      : []),
    ...fact('workspace', item.workspace),
    ...fact('access mode', item.mode),
    ...fact('reason for it', run?.reason),
    ...fact('chat', item.label ? `${item.chatId} (${item.label})` : item.chatId),
    ...section('Program', program?.map((line, at) => `${String(at + 1).padStart(width)} | ${line}`) ?? []),
    ...section('Questions', item.questions.flatMap(questionLines)),
    ...section('Calls', [
      ...item.calls.flatMap(callLines),
      ...(unrecorded > 0 ? [`${unrecorded} more were only counted.`] : []),
    ]),
    ...section('Output', quoted(run?.end?.text)),
    ...section('Package', [
      ...fact('version', start?.started?.packageId),
      ...fact('purpose', start?.started?.purpose),
      ...fact('state', start?.status.state),
      ...fact('tools', start?.status.tools.join(', ') || undefined),
      ...fact('error', start?.error),
      ...fact('host half', start?.started?.code.host),
      ...fact('browser half', start?.started?.code.browser),
    ]),
  ].join('\n')
}

function callLines(call: Call): string[] {
  const { callId, name, state, durationMs, allowedBy, result, text } = call
  const unfinished = allowedBy ? 'begun, with no end on record' : 'unfinished, and without effects'
  const ending =
    state === 'running'
      ? unfinished
      : `${state}${durationMs === undefined ? '' : ` in ${durationText(durationMs)}`}`
  const details = [
    ...fact('made by package', call.pluginId),
    ...fact('allowed by', allowedBy && allowedByNames[allowedBy]),
    ...fact('that answer is in', call.allowedIn),
    ...fact('arguments', JSON.stringify(call.args)),
    ...fact(state === 'done' ? 'result' : 'error', text ?? JSON.stringify(result)),
    ...(call.notices ?? []).flatMap(notice => fact('notice', notice)),
  ]
  return [...fact(callId, `${name}, ${ending}`), indented(details.join('\n'))]
}

function questionLines({ question, askedAt, answer }: Asked): string[] {
  const settled =
    answer && `${answer.answer}${answer.standing ? STANDING[answer.standing] : ''} at ${timeText(answer.at)}`
  const details = [
    ...fact('asked', `${timeText(askedAt)} by ${question.callId}`),
    ...askedLines(question),
    ...fact('answer', settled ?? 'none on record'),
    ...fact('given in', answer?.where),
    ...fact('filled in', JSON.stringify(answer?.content)),
    ...fact('because', answer?.problem),
  ]
  return [...fact(question.questionId, subjectOf(question)), indented(details.join('\n'))]
}

function askedLines(question: Asked['question']): string[] {
  switch (question.kind) {
    case 'tool':
      return question.form
        ? fact('message', question.form.message)
        : fact('arguments', JSON.stringify(question.args))
    case 'wider-access':
      return [
        ...fact('reason', question.reason),
        ...fact(workLabel(question).toLowerCase(), question.program),
      ]
    case 'package':
      return [...fact('host half', question.code.host), ...fact('browser half', question.code.browser)]
  }
}
