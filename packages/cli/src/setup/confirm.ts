import { openKeyboard, readLine } from '../terminal/prompt.js'
import { refusal } from './refuse.js'

/** Asks on the terminal. Anything but a yes is a no. */
export async function confirm(question: string): Promise<boolean> {
  const input = openKeyboard()
  if (!input) throw refusal('SETUP_CANNOT_ASK', {})
  process.stderr.write(`${question} [y]es, [N]o: `)
  return /^y(?:es)?$/i.test((await readLine(input))?.trim() ?? '')
}
