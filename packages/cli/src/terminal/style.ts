import { styleText } from 'node:util'

/** Colours text for stderr, if that is a terminal that wants colour. */
export function style(format: 'bold' | 'dim' | 'green' | 'red' | 'yellow', text: string): string {
  const coloured = process.stderr.isTTY && process.stderr.hasColors()
  return coloured ? styleText(format, text, { validateStream: false }) : text
}
