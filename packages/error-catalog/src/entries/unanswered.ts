import { entry } from '../entry.js'

type Calls = { name: string; count: number }
/** `how` is the way to allow it. */
type About = { subject: string; how: string }

const callsTo = ({ name, count }: Calls): string =>
  count === 1 ? `the call to ${name}` : `${count} calls to ${name}`

const HOW = 'have the user run `oda allow web_fetch` in a terminal'

export const unansweredEntries = {
  RESULT_APPROVAL_OPEN: entry<Calls>({
    message: calls =>
      `The run ended while a question was open: ${callsTo(calls)} had not been approved yet, and did not run.`,
    fix: "Await the call, and leave time in timeoutMs for the user's answer.",
    example: { name: 'web_fetch', count: 1 },
  }),
  RESULT_FORM_OPEN: entry<Calls>({
    message: calls =>
      `The run ended while a question was open: ${callsTo(calls)} had started, and had asked the user for input.`,
    fix: "Check what the call already did. Await it, and leave time in timeoutMs for the user's answer.",
    example: { name: 'shop.checkout', count: 1 },
  }),
  CALL_ABORTED_UNAPPROVED: entry<{ name: string }>({
    message: ({ name }) =>
      `the call to ${name} was aborted while its question was open: it had not been approved yet, and did not run.`,
    fix: 'Make the call again when the user is there to answer. The result has the code CALL_ABORTED.',
    example: { name: 'web_fetch' },
  }),
  GATEWAY_QUESTION_DISMISSED: entry<About>({
    message: ({ subject, how }) =>
      `${subject} needs approval, and nobody answered: the client closed the question, perhaps without showing it. It did not run. To allow it, ${how}.`,
    fix: 'Allow it ahead of time, or make the call again when the user is there to answer.',
    example: { subject: 'the call to web_fetch', how: HOW },
  }),
  GATEWAY_ROUNDS_SPENT: entry<About & { rounds: number }>({
    message: ({ subject, rounds, how }) =>
      `${subject} needs approval, but a client may give up after ${rounds} rounds of questions in one call, and those are spent. It did not run. Do the remaining work in a new call, which can ask again. To allow it without asking, ${how}.`,
    fix: 'Do the rest in a new call. For a tool that is called in a loop, have the user allow it for the run.',
    example: { subject: 'the call to web_fetch', rounds: 8, how: HOW },
  }),
  GATEWAY_QUESTION_LEFT_WAITING: entry<About>({
    message: ({ subject, how }) =>
      `the question about ${subject} was waiting in Oda's console, where nobody answered it. Tell the user that \`oda console\` gives the page's address. To allow it without asking, ${how}.`,
    fix: 'Have the user open the console, then make the call again.',
    example: { subject: 'the call to web_fetch', how: HOW },
  }),
  GATEWAY_FORM_UNANSWERED: entry<{
    name: string
    why: 'cannot-ask' | 'dismissed' | 'rounds' | 'console' | 'failed'
    problem?: string | undefined
  }>({
    message: ({ name, why, problem }) => {
      const reasons = {
        'cannot-ask':
          'this client cannot show a form. Pass what it needs as arguments if it takes them, or have the user start Oda with --console and answer there',
        dismissed:
          'nobody answered: the client closed the form, perhaps without showing it. Ask the user whether to try again',
        rounds:
          "this call has spent the client's rounds of questions. Do the remaining work in a new call, which can ask again",
        console:
          "nobody answered in Oda's console, where the form was waiting. Tell the user that `oda console` gives the page's address",
        failed: `the client gave no answer (${problem})`,
      }
      return `${name} asked the user for input, but ${reasons[why]}. The call had started, so check what it did before repeating it.`
    },
    fix: 'Use a client that shows forms, or start Oda with --console and answer there.',
    example: { name: 'shop.checkout', why: 'cannot-ask' },
  }),
  GATEWAY_UNANSWERED_NOTE: entry<{ reasons: string[]; more: number }>({
    message: ({ reasons, more }) =>
      [
        ...reasons.map(reason => `Note: ${reason}`),
        ...(more > 0 ? [`Note: ${more} more got no answer.`] : []),
      ].join('\n'),
    fix: 'Pass on to the user how to allow the call. A program that catches its error should report it.',
    example: { reasons: ['the call to web_fetch needs approval, and there is nobody to ask.'], more: 0 },
  }),
  GATEWAY_FORM_UNUSABLE: entry<{ name: string; limit: number }>({
    message: ({ name, limit }) =>
      `${name} asked the user for input with a form that no client can show. A form has only text, number, yes-or-no and choice fields, in at most ${limit} characters of schema.`,
    fix: "Correct the tool's requestedSchema.",
    example: { name: 'shop.checkout', limit: 100_000 },
  }),
  GATEWAY_FORM_CUT: entry<{ from: number; to: number; length: number }>({
    message: ({ from, to, length }) => `[Characters ${from} to ${to} of ${length} are left out.]`,
    fix: 'Decline if you need to see all of it.',
    example: { from: 5_000, to: 47_500, length: 50_000 },
  }),
}
