import { define } from '../objects.js'
import type { RunningHalf } from '../running-half.js'
import { createConsole } from './console.js'
import { webPlatform } from './web-platform.js'
import { withheldNames } from './withheld.js'

/** Globals, not parameters, so that a half may declare a `fetch` or a `harness` of its own. */
export function installGlobals(half: RunningHalf, harness: object): void {
  const console = createConsole(half)
  const { ToolCallError } = half.realm.kit
  const globals = { ...withheldNames(half), ...webPlatform(half), console, harness, ToolCallError }
  for (const [name, value] of Object.entries(globals)) define(half.realm.global, name, value, false)
}
