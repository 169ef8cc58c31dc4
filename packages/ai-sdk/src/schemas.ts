import { messageOf, Refusal } from '@oda/error-catalog'
import type { JsonSchema, ToolSchema } from '@oda/protocol'
import { asSchema, type FlexibleSchema } from 'ai'
import type { Source } from './source.js'

interface Issue {
  readonly message: string
}
type Described = JsonSchema | PromiseLike<unknown>
type Validate = (value: unknown) => Promise<{ value: unknown } | { issues: readonly Issue[] }>

/** The schema's own validation if it has any, with its defaults and transforms; else Oda checks the JSON Schema. */
export function inputSchemaOf({ name, tool, catalog }: Source): ToolSchema {
  if (describesItself(tool.inputSchema)) return tool.inputSchema
  const schema = asSchema(tool.inputSchema)
  const { validate } = schema
  const jsonSchema = schema.jsonSchema as Described
  if (isPending(jsonSchema)) throw new Refusal(catalog, 'AI_TOOL_SCHEMA_PENDING', { name })
  if (!validate) return { ...jsonSchema }
  return standardSchema(
    () => ({ ...jsonSchema }),
    async value => {
      const result = await validate(value)
      return result.success ? { value: result.value } : { issues: issuesOf(result.error) }
    },
  )
}

/** For declarations only: the SDK does not hold a result to its schema, so a tool that works there works here. */
export function outputSchemaOf({ tool: { outputSchema } }: Source): ToolSchema | undefined {
  if (!outputSchema) return undefined
  const describe = (): JsonSchema => {
    const jsonSchema = asSchema(outputSchema).jsonSchema as Described
    return isPending(jsonSchema) ? {} : { ...jsonSchema }
  }
  return standardSchema(describe, value => Promise.resolve({ value }))
}

function describesItself(schema: FlexibleSchema | undefined): schema is FlexibleSchema & ToolSchema {
  return schema !== undefined && '~standard' in schema && 'jsonSchema' in schema['~standard']
}

function isPending(schema: Described): schema is PromiseLike<unknown> {
  // `then` is also a keyword of JSON Schema.
  return 'then' in schema && typeof schema.then === 'function'
}

function standardSchema(describe: () => JsonSchema, validate: Validate): ToolSchema {
  return {
    '~standard': { version: 1, vendor: 'ai', validate, jsonSchema: { input: describe, output: describe } },
  }
}

/** zod keeps its issues, with their paths, in `issues`; the SDK keeps other libraries' in `cause`. */
function issuesOf(error: Error & { issues?: unknown }): readonly Issue[] {
  const issues = error.issues ?? error.cause
  return Array.isArray(issues) && issues.length > 0 ? (issues as Issue[]) : [{ message: messageOf(error) }]
}
