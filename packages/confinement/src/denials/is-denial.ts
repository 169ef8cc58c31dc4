import type { AccessMode } from '@oda/protocol'
import { fileErrorsIn } from './wording.js'

/** Whether an error message or a command's stderr reads like a file operation that `mode` denied. A hint, not proof. */
export function isDenial(text: string, mode: AccessMode): boolean {
  return mode !== 'full-access' && text.split('\n').some(line => fileErrorsIn(line).length > 0)
}
