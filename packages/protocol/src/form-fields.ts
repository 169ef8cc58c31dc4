import type { Json, JsonObject } from '@oda/lossless-json'
import * as z from 'zod'

interface Choice {
  readonly value: string
  readonly label: string
}

/** One field of a form, for whoever shows it. */
export interface FormField {
  readonly name: string
  readonly label: string
  readonly description: string | undefined
  readonly required: boolean
  /** An `array` takes any number of the choices. A `string` that has choices takes one. */
  readonly type: 'string' | 'number' | 'integer' | 'boolean' | 'array'
  readonly choices: readonly Choice[]
  readonly preset: Json | undefined
}

const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined)
const text = lenient(z.string())
const texts = lenient(z.array(z.string()))
const titled = lenient(z.array(z.object({ const: z.string(), title: text })))
const choicesSchema = z.object({ enum: texts, enumNames: texts, oneOf: titled, anyOf: titled })

const fieldSchema = choicesSchema.extend({
  type: z.enum(['string', 'number', 'integer', 'boolean', 'array']).catch('string'),
  title: text,
  description: text,
  default: lenient(z.json()),
  items: lenient(choicesSchema),
})

const formSchema = z.object({
  properties: lenient(z.record(z.string(), lenient(fieldSchema))),
  required: texts,
})

/** The fields of a form's `requestedSchema`. One whose schema cannot be read is a text field. */
export function formFields(requestedSchema: JsonObject): FormField[] {
  const { properties = {}, required = [] } = formSchema.parse(requestedSchema)
  return Object.entries(properties).map(([name, field]) => ({
    name,
    label: field?.title ?? name,
    description: field?.description,
    required: required.includes(name),
    type: field?.type ?? 'string',
    choices: choicesOf(field?.items ?? field ?? {}),
    preset: field?.default,
  }))
}

function choicesOf(schema: Partial<z.infer<typeof choicesSchema>>): Choice[] {
  return (
    schema.enum?.map((value, index) => ({ value, label: schema.enumNames?.[index] ?? value })) ??
    (schema.oneOf ?? schema.anyOf ?? []).map(({ const: value, title = value }) => ({ value, label: title }))
  )
}
