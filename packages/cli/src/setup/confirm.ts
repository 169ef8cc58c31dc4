import { createInterface } from 'node:readline'
import { openKeyboard } from '../terminal/prompt.js'
import { refusal } from './refuse.js'

/** Asks on the terminal. Anything but a yes is a no. */
export async function confirm(question: string): Promise<boolean> {
  const input = openKeyboard()
  if (!input) throw refusal('SETUP_CANNOT_ASK', {})
  process.stderr.write(`${question} [y]es, [N]o: `)
  const lines = createInterface({ input, terminal: false })
  const typed = await lines[Symbol.asyncIterator]().next()
  lines.close()
  return !typed.done && /^y(?:es)?$/i.test(typed.value.trim())
}
