import type { Json } from '@oda/lossless-json'
import type { CompiledSchema, SchemaPlace, Violation } from '@oda/types'
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'

interface Annotated {
  readonly title?: string
  readonly description?: string
  readonly default?: unknown
  readonly examples?: unknown
}

interface Typed<Name> extends Annotated {
  readonly type: Name
  readonly required?: boolean
}

interface ScalarNode<Name, Value> extends Typed<Name> {
  readonly enum?: readonly Value[]
  readonly const?: Value
}

interface ObjectNode extends Annotated {
  readonly type: 'object'
  readonly properties?: PropertyMap
  readonly required?: boolean | readonly string[]
}

type PropertyMap = { readonly [name: string]: SchemaNode }

/** A node of the unified schema DSL. */
export type SchemaNode =
  | ScalarNode<'string', string>
  | ScalarNode<'number' | 'integer', number>
  | ScalarNode<'boolean', boolean>
  | ScalarNode<'null', null>
  | Typed<'json'>
  | (Typed<'array'> & { readonly items?: SchemaNode })
  | (ObjectNode & { readonly additionalProperties: boolean })
  | (Annotated & {
      readonly type?: never
      readonly oneOf: readonly SchemaNode[]
      readonly required?: boolean
    })

/** A tool's parameters: a map from name to node, or an object node. Either way the root is open. */
export type ParametersNode = PropertyMap | (ObjectNode & { readonly additionalProperties?: true })

/** The values that a schema literal, or a compiled schema, accepts. */
export type Infer<Schema> = Schema extends CompiledSchema<infer Value> ? Value : ValueOf<Schema>

/** The arguments that a literal of parameters accepts. */
export type InferParameters<Given> = 0 extends 1 & Given
  ? Open
  : Given extends { readonly type: 'object' }
    ? ObjectOf<Given>
    : ObjectOf<{ properties: Given }>

/** A node that could be any node says nothing, and following it would never end. */
type ValueOf<Node> = SchemaNode extends Node ? unknown : ValueOfEach<Node>

type ValueOfEach<Node> = Node extends { readonly oneOf: readonly (infer Branch)[] }
  ? ValueOf<Branch>
  : Node extends { readonly const: infer Value }
    ? Value
    : Node extends { readonly enum: readonly (infer Value)[] }
      ? Value
      : Node extends { readonly type: 'array' }
        ? (Node extends { readonly items: infer Item } ? ValueOf<Item> : unknown)[]
        : Node extends { readonly type: 'object' }
          ? ObjectOf<Node>
          : Node extends { readonly type: infer Name extends keyof Leaves }
            ? Leaves[Name]
            : unknown

interface Leaves {
  string: string
  number: number
  integer: number
  boolean: boolean
  null: null
  json: Json
}

type Open = { [name: string]: unknown }
type Flat<Members> = { [Name in keyof Members]: Members[Name] } & {}

/** A list typed `string[]` does not say which names it holds. */
type Listed<Node> = Node extends { readonly required: readonly (infer Name)[] }
  ? string extends Name
    ? never
    : Name
  : never

type RequiredIn<Properties, Names> = {
  [Name in keyof Properties]: Properties[Name] extends { readonly required: true }
    ? Name
    : `${Name & (string | number)}` extends Names
      ? Name
      : never
}[keyof Properties]

type MembersOf<Properties, Needed> = {
  -readonly [Name in keyof Properties as Name extends Needed ? Name : never]: ValueOf<Properties[Name]>
} & {
  -readonly [Name in keyof Properties as Name extends Needed ? never : Name]?: ValueOf<Properties[Name]>
}

type ObjectOf<
  Node,
  Properties = Node extends { readonly properties: infer Declared } ? Declared : Record<never, never>,
  Members = MembersOf<Properties, RequiredIn<Properties, Listed<Node>>>,
> = Node extends { readonly additionalProperties: false }
  ? [keyof Properties] extends [never]
    ? Record<string, never>
    : Flat<Members>
  : Flat<Members & Open>

/** A compiled schema. It is both a Standard Schema and a Standard JSON Schema. */
export interface Schema<Value = unknown> extends CompiledSchema<Value> {
  readonly validate: (value: unknown) => Violation[]
  readonly '~standard': StandardSchemaV1.Props<Value, Value> & StandardJSONSchemaV1.Props<Value, Value>
}

/** Takes data that is typed `unknown`, but not a mistaken literal, which should not get past the compiler. */
type Unknown<Given> = unknown extends Given ? Given : never

export interface CompileSchema {
  <Given>(node: Unknown<Given>, place?: SchemaPlace): Schema
  <const Node extends SchemaNode>(node: Node, place?: SchemaPlace): Schema<Infer<Node>>
}

export interface CompileParameters {
  <Given>(parameters: Unknown<Given>, place?: SchemaPlace): Schema<Open>
  <const Given extends ParametersNode>(parameters: Given, place?: SchemaPlace): Schema<InferParameters<Given>>
}
