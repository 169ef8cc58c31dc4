import type { Client } from './client.js'
import { claudeCode } from './clients/claude-code.js'
import { claudeDesktop } from './clients/claude-desktop.js'
import { codex } from './clients/codex.js'
import { cursor, vscode } from './clients/editors.js'
import { gemini } from './clients/gemini.js'
import { opencode } from './clients/opencode.js'

export const CLIENTS: readonly Client[] = [claudeCode, claudeDesktop, cursor, vscode, codex, gemini, opencode]
