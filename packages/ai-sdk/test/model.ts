import { MockLanguageModelV4 } from 'ai/test'

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

/** The results of tool calls that a prompt holds, as the model reads them. */
export const resultsIn = prompt =>
  prompt
    .filter(message => message.role === 'tool')
    .flatMap(message => message.content.map(part => part.output))

/** A model that makes one `[name, input]` call a step, and then answers with the last result. */
export function scriptedModel(...steps) {
  let count = 0
  return new MockLanguageModelV4({
    async doGenerate({ prompt }) {
      const step = steps[count++]
      const last = resultsIn(prompt).at(-1)
      const [toolName, input] = (typeof step === 'function' ? step(last) : step) ?? []
      const part = toolName
        ? { type: 'tool-call', toolCallId: `id-${count}`, toolName, input: JSON.stringify(input) }
        : { type: 'text', text: `Result: ${last?.value}` }
      return {
        content: [part],
        finishReason: { unified: toolName ? 'tool-calls' : 'stop' },
        usage,
        warnings: [],
      }
    },
  })
}

export const run = code => ['run_code', { code, description: 'Run the program of this test' }]

/** For the example agent. The model's id is the program that it runs. */
export const provider = { languageModel: code => scriptedModel(run(code)) }
