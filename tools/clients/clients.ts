import type { Client } from './client.js'
import { codex, codexWithUnknownModel } from './codex.js'
import { gemini } from './gemini.js'
import { OPENCODE_PACKAGE, opencode } from './opencode.js'

export const CLIENT_PACKAGES = {
  '@openai/codex': '0.177.3',
  '@google/gemini-cli': '0.72.0',
  [OPENCODE_PACKAGE]: '1.19.5',
}

export const clients: readonly Client[] = [codex, codexWithUnknownModel, gemini, opencode]
