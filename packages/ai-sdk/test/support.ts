import { createOda } from '@oda/runtime'
import { generateText, isStepCount } from 'ai'
import { onTestFinished } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { toAiSdkTools } from '../src/index.js'
import { resultsIn, scriptedModel } from './model.js'

export async function open(options) {
  const oda = await createOda({
    workspace: tempFolder(),
    mode: 'full-access',
    limits: { spares: 0 },
    ...options,
  })
  onTestFinished(() => oda.close())
  return { oda, chat: oda.chat() }
}

/** Runs the real loop over scripted calls. `read` is what the model was told of each. */
export async function loop(chat, steps, options) {
  const model = scriptedModel(...steps)
  const tools = toAiSdkTools(chat)
  const result = await generateText({ model, tools, prompt: 'Go.', stopWhen: isStepCount(10), ...options })
  const offered = model.doGenerateCalls.map(call => call.tools.map(tool => tool.name))
  return { result, offered, read: resultsIn(model.doGenerateCalls.at(-1).prompt) }
}
