import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createOda } from '@oda/runtime'
import { generateText, isStepCount } from 'ai'
import { onTestFinished } from 'vitest'
import { toAiSdkTools } from '../src/index.js'
import { resultsIn, scriptedModel } from './model.js'

export async function open(options) {
  const workspace = mkdtempSync(join(tmpdir(), 'oda-ai-'))
  const oda = await createOda({ workspace, mode: 'full-access', ...options })
  onTestFinished(async () => {
    await oda.close()
    rmSync(workspace, { recursive: true, force: true })
  })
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
