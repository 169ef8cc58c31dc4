import type { Json, JsonObject } from '@oda/lossless-json'
import type { FormField } from '@oda/protocol'
import type { ReactNode } from 'react'
import { visible } from '../words.js'

/** The controls are named by their place, because a name such as "elements" would hide a member of the form. */
const controlName = (place: number): string => `field-${place}`

export function FormFields({ fields }: { fields: readonly FormField[] }): ReactNode {
  return fields.map((field, place) => (
    <label key={field.name} className="field stack">
      <span>
        {visible(field.label)} {field.required && <span className="note">required</span>}
      </span>
      <Control field={field} name={controlName(place)} />
      {field.description && <span className="note">{visible(field.description)}</span>}
    </label>
  ))
}

function Control({ field, name }: { field: FormField; name: string }): ReactNode {
  const { type, required, choices, preset } = field
  if (type === 'boolean') return <input type="checkbox" name={name} defaultChecked={preset === true} />
  const presets = [preset]
    .flat()
    .flatMap(one => (typeof one === 'string' || typeof one === 'number' ? String(one) : []))
  if (type !== 'array' && choices.length === 0) {
    const kind =
      type === 'string' ? { type: 'text' } : { type: 'number', step: type === 'integer' ? 1 : 'any' }
    return <input {...kind} name={name} required={required} defaultValue={presets[0]} autoComplete="off" />
  }
  const multiple = type === 'array'
  return (
    <select
      name={name}
      required={required}
      multiple={multiple}
      defaultValue={multiple ? presets : presets[0]}
    >
      {!multiple && <option value="">Choose</option>}
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {visible(label)}
        </option>
      ))}
    </select>
  )
}

/** What the person entered. A field that was left empty is left out. */
export function contentOf(form: HTMLFormElement, fields: readonly FormField[]): JsonObject {
  const data = new FormData(form)
  const entries = fields.flatMap(({ name, type }, place): [string, Json][] => {
    const entered = data.getAll(controlName(place)).filter(one => typeof one === 'string')
    const [first = ''] = entered
    if (type === 'boolean') return [[name, entered.length > 0]]
    if (first === '') return []
    return [[name, type === 'array' ? entered : type === 'string' ? first : Number(first)]]
  })
  return Object.fromEntries(entries)
}
