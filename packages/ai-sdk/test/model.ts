import { convertArrayToReadableStream, MockLanguageModelV4 } from 'ai/test'

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

/** The results of tool calls that a prompt holds, as the model reads them. */
export const resultsIn = prompt =>
  prompt
    .filter(message => message.role === 'tool')
    .flatMap(message => message.content.map(part => part.output))

/** A model that makes one `[name, input]` call a step, and then answers with the last result. */
export function scriptedModel(...steps) {
  let count = 0
  function next({ prompt }) {
    const step = steps[count++]
    const last = resultsIn(prompt).at(-1)
    const [toolName, input] = (typeof step === 'function' ? step(last) : step) ?? []
    const part = toolName
      ? { type: 'tool-call', toolCallId: `id-${count}`, toolName, input: JSON.stringify(input) }
      : { type: 'text', text: `Result: ${last?.value}` }
    return { part, finishReason: { unified: toolName ? 'tool-calls' : 'stop' } }
  }
  return new MockLanguageModelV4({
    async doGenerate(call) {
      const { part, finishReason } = next(call)
      return { content: [part], finishReason, usage, warnings: [] }
    },
    async doStream(call) {
      const { part, finishReason } = next(call)
      const parts = part.type === 'text' ? inChunks(part.text) : [part]
      return { stream: convertArrayToReadableStream([...parts, { type: 'finish', finishReason, usage }]) }
    },
  })
}

const inChunks = text => [
  { type: 'text-start', id: 'text' },
  { type: 'text-delta', id: 'text', delta: text },
  { type: 'text-end', id: 'text' },
]

export const run = code => ['run_code', { code, description: 'Run the program of this test' }]

/**
 * For the example agent, which loads this file by path. The model's id is the program that it runs.
 * @public
 */
export const provider = { languageModel: code => scriptedModel(run(code)) }
