import { define } from '../membrane/copies.js'
import type { Sandbox } from '../sandbox.js'
import { createConsole } from './console.js'
import { standardHelpers } from './helpers.js'
import { withheldNames } from './withheld.js'

/** Globals, not parameters, so that a half may declare a `fetch` or a `harness` of its own. */
export function installGlobals(sandbox: Sandbox, harness: object): void {
  const console = createConsole(sandbox)
  const globals = { ...withheldNames(sandbox), ...standardHelpers(sandbox), console, harness }
  for (const [name, value] of Object.entries(globals)) define(sandbox.realm.global, name, value, false)
}
