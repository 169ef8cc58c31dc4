import { isUint8Array } from 'node:util/types'
import { type Catalog, Refusal } from '@oda/error-catalog'
import * as z from 'zod'

/** Halves are plain JavaScript, and write `null` as often as they leave a value out. */
export function optional<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> {
  return schema.nullish().transform(value => value ?? undefined)
}

/** By shape, since a half's signal may come from another realm. */
export const signalSchema = optional(
  z.custom<AbortSignal>(
    value => typeof value === 'object' && value !== null && 'aborted' in value && 'addEventListener' in value,
    'expected an AbortSignal',
  ),
)

export const wordSchema = z.string().refine(text => !text.includes('\0'), 'expected text without NUL')

export const dataSchema = z.custom<string | Uint8Array>(
  value => typeof value === 'string' || isUint8Array(value),
  'expected a string or a Uint8Array',
)

/** A count of bytes. More than `ceiling`, and `Infinity` too, means the ceiling. */
export function bytesSchema(ceiling: number): z.ZodType<number> {
  return z
    .custom<number>(value => typeof value === 'number' && value >= 0, 'expected a number of bytes, 0 or more')
    .transform(bytes => Math.min(Math.floor(bytes), ceiling))
}

/** What is kept of one stream, unless a half asks for another amount. */
export const OUTPUT_BYTES = 64_000

/** The most output that a half can ask to have kept of one stream. */
export const outputBytesSchema = bytesSchema(64 * 1024 * 1024)

/** Names with text. A number or boolean is spelled out, and a name without a value is left out. */
export const textMapSchema = optional(
  z
    .record(
      z.string().regex(/^[^=\0]+$/),
      z.union([wordSchema, z.number(), z.boolean()], 'expected text without NUL').nullish(),
    )
    .transform(map =>
      Object.fromEntries(
        Object.entries(map).flatMap(([name, value]): [string, string][] =>
          value === undefined || value === null ? [] : [[name, String(value)]],
        ),
      ),
    ),
)

/** Checks a method's arguments, given by name, and refuses with every problem and its place. */
export function checked<T extends z.ZodType>(
  catalog: Catalog,
  method: string,
  schema: T,
  args: unknown,
): z.output<T> {
  const result = schema.safeParse(args)
  if (result.success) return result.data
  const problems = result.error.issues.map(({ path, message }) =>
    [path.map(String).join('.'), message.replace(/^Invalid (input|option): /, '')].filter(Boolean).join(': '),
  )
  throw new Refusal(catalog, 'SERVICE_INVALID_ARGUMENT', { method, problems })
}
