import type { Json, JsonObject } from '@oda/lossless-json'
import type { FormField } from '@oda/protocol'
import { printable } from './printable.js'

/** Shows a label and resolves to the typed line, or to nothing if no more can be typed. */
export type AskLine = (label: string) => Promise<string | undefined>

const HINTS = {
  string: '',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'y or n',
  array: 'numbers, with commas between',
}

/** Asks for each field until it has a value that fits. Resolves to nothing if the typing ends first. */
export async function fillIn(fields: readonly FormField[], ask: AskLine): Promise<JsonObject | undefined> {
  const entries: [string, Json][] = []
  for (const field of fields) {
    for (let label = labelOf(field); ; label = '  That does not fit. Again: ') {
      const typed = await ask(label)
      if (typed === undefined) return undefined
      const value = typed.trim() === '' ? field.preset : valueOf(field, typed)
      if (value !== undefined) entries.push([field.name, value])
      if (value !== undefined || (typed.trim() === '' && !field.required)) break
    }
  }
  return Object.fromEntries(entries)
}

function labelOf({ label, description, required, type, choices, preset }: FormField): string {
  const about = [
    [label, description].filter(Boolean).join(': '),
    ...choices.map((choice, index) => `${index + 1}. ${choice.label}`),
  ]
  const whenEmpty =
    preset === undefined ? (required ? 'required' : 'optional') : `default ${JSON.stringify(preset)}`
  const hints = [type === 'string' && choices.length > 0 ? 'a number from the list' : HINTS[type], whenEmpty]
  return printable(`${about.join('\n').replace(/^/gm, '  │ ')}\n  (${hints.filter(Boolean).join('; ')}): `)
}

function valueOf({ type, choices }: FormField, typed: string): Json | undefined {
  const chosen = (number: string): string | undefined => choices[Number(number) - 1]?.value
  switch (type) {
    case 'string':
      return choices.length > 0 ? chosen(typed) : typed
    case 'number':
      return Number.isFinite(Number(typed)) ? Number(typed) : undefined
    case 'integer':
      return Number.isSafeInteger(Number(typed)) ? Number(typed) : undefined
    case 'boolean':
      return /^\s*(y|yes|n|no)\s*$/i.test(typed) ? /y/i.test(typed) : undefined
    case 'array': {
      const values = typed.split(',').map(chosen)
      return values.every(value => value !== undefined) ? values : undefined
    }
  }
}
