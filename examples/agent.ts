// An agent that acts through Oda, with any AI SDK provider that is installed:
//   pnpm build && npx tsx examples/agent.ts @ai-sdk/anthropic MODEL_ID "Which files here are the longest?"
// Without a task it holds a conversation. It reads the current folder, and asks before anything more.
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { toAiSdkTools } from '@oda/ai-sdk'
import { messageOf } from '@oda/error-catalog'
import { subjectOf } from '@oda/protocol'
import { createOda, type Question } from '@oda/runtime'
import { generateText, isStepCount, type LanguageModel, type ModelMessage } from 'ai'

const MAX_STEPS = 30

const [provider, modelId, ...task] = process.argv.slice(2)
if (!provider || !modelId) {
  console.error('Usage: agent.ts <provider package or file>[#export] <model id> [task]')
  process.exit(2)
}
const model = await loadModel(provider, modelId).catch((error: unknown) => {
  console.error(`Cannot use ${provider}: ${messageOf(error)}`)
  process.exit(2)
})

const terminal = createInterface({ input: process.stdin })
const lines = terminal[Symbol.asyncIterator]()
const interrupt = new AbortController()
process.once('SIGINT', () => {
  interrupt.abort()
  terminal.close()
})

// Questions are put one at a time, so that an answer belongs to the question above it.
let lastAnswer = Promise.resolve(false)
const oda = await createOda({
  approve: question =>
    (lastAnswer = lastAnswer.then(async () => {
      if (question.signal.aborted) return false
      const answer = await ask(`${detailsOf(question)}\nAllow ${subjectOf(question)}? [y/N] `)
      return /^y(es)?$/i.test(answer?.trim() ?? '')
    })),
})
const chat = oda.chat()
chat.subscribe(event => event.type === 'run-started' && console.error(printable(`▸ ${event.title}`)))
const messages: ModelMessage[] = []

try {
  if (task.length > 0) await work(task.join(' '))
  else for (let line = await ask('> '); line !== undefined; line = await ask('> ')) if (line) await work(line)
} catch (error) {
  console.error(printable(messageOf(error)))
  process.exitCode = 1
} finally {
  terminal.close()
  await oda.close()
}

async function work(request: string): Promise<void> {
  messages.push({ role: 'user', content: request })
  const result = await generateText({
    model,
    messages,
    tools: toAiSdkTools(chat),
    stopWhen: isStepCount(MAX_STEPS),
    abortSignal: interrupt.signal,
  })
  messages.push(...result.responseMessages)
  console.log(printable(result.text || `Stopped without an answer after ${result.steps.length} steps.`))
}

async function loadModel(specifier: string, id: string): Promise<LanguageModel> {
  const [from = '', name] = specifier.split('#')
  const exported: Record<string, { languageModel?: (id: string) => LanguageModel } | undefined> =
    await import(/^[./]/.test(from) ? pathToFileURL(resolve(from)).href : from)
  const found = (name ? [exported[name]] : Object.values(exported)).find(value => value?.languageModel)
  if (!found?.languageModel) throw new Error('it exports no provider')
  return found.languageModel(id)
}

/** The next line, or nothing at the end of the input. */
async function ask(prompt: string): Promise<string | undefined> {
  process.stderr.write(printable(prompt))
  return (await lines.next()).value
}

function detailsOf(question: Question): string {
  if (question.kind === 'tool') return JSON.stringify(question.args)
  if (question.kind === 'wider-access') return `${question.program}\n${question.reason}`
  return `${question.code.host ?? ''}\n${question.purpose}`
}

/** A model's text must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
}
