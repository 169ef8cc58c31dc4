import type { StandardSchemaV1 } from '@standard-schema/spec'
import type { BindingPath, JsonSchema, ToolSchema } from './tool.js'

/** Validates tools' arguments and results, and describes tools to the agent. */
export interface Schemas {
  /** Compiles a node of the unified schema DSL. Throws a refusal that names the rule and its place. */
  compileSchema(node: unknown, place?: SchemaPlace): CompiledSchema
  /** The same for a tool's parameters: a map from name to node, or an object node, which is open. */
  compileParameters(parameters: unknown, place?: SchemaPlace): CompiledSchema
  /**
   * Cheap: compiling waits for the first check. Parts of a JSON Schema that cannot be understood, such as a
   * dangling `$ref`, accept anything. `side` picks the JSON Schema of a Standard Schema that transforms.
   * A JSON Schema for `input` never refuses what it offers as a default.
   */
  adopt(schema: ToolSchema, side: 'input' | 'output'): AdoptedSchema
  /**
   * TypeScript declarations of `tools`, as a program sees them. They compile on their own.
   * `notice` hears of each tool whose schema has parts that are not declared in full, or not checked.
   */
  declareTools(
    tools: readonly DeclaredTool[],
    options?: { readonly notice?: ((text: string) => void) | undefined },
  ): string
}

/** How a refusal names a schema: `harness.defineTool` and `parameters` give `harness.defineTool parameters.n.minimum …`. */
export interface SchemaPlace {
  readonly label?: string
  readonly path?: string
}

export interface CompiledSchema<Value = unknown> extends StandardSchemaV1<Value, Value> {
  readonly jsonSchema: JsonSchema
  /** Empty for a valid value. */
  validate(value: unknown): Violation[]
}

export interface AdoptedSchema {
  readonly jsonSchema: JsonSchema
  check(value: unknown): Checked | Promise<Checked>
}

/**
 * `value` is what a Standard Schema parsed. For a JSON Schema it is the value that was given, or for `input` a copy
 * with the defaults of the required properties that it lacked.
 */
export type Checked =
  { readonly value: unknown; readonly violations?: undefined } | { readonly violations: readonly Violation[] }

export interface Violation {
  /** As in `rows[0].id`. Empty for the value itself. */
  readonly path: string
  /** Reads after the path: `must be a string, not the number 3`. */
  readonly message: string
}

export interface DeclaredTool {
  /** Where a program finds it under `tools`. */
  readonly path: BindingPath
  /** The same with the plain alias of each name that has one: `get_sum` for `get-sum`. */
  readonly plainPath?: BindingPath | undefined
  /** Whether `.raw(args)` gives its whole result. */
  readonly hasRaw?: boolean | undefined
  readonly description: string
  readonly inputSchema?: JsonSchema | undefined
  readonly outputSchema?: JsonSchema | undefined
  /** What holds for all tools of its namespace. It is declared once, on the namespace. */
  readonly instructions?: string | undefined
}
