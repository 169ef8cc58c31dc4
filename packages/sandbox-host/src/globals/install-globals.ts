import { define } from '../objects.js'
import type { Sandbox } from '../sandbox.js'
import { createConsole } from './console.js'
import { webPlatform } from './web-platform.js'
import { withheldNames } from './withheld.js'

/** Globals, not parameters, so that a half may declare a `fetch` or a `harness` of its own. */
export function installGlobals(sandbox: Sandbox, harness: object): void {
  const console = createConsole(sandbox)
  const globals = { ...withheldNames(sandbox), ...webPlatform(sandbox), console, harness }
  for (const [name, value] of Object.entries(globals)) define(sandbox.realm.global, name, value, false)
}
