import type { Json, JsonObject } from '@oda/lossless-json'

/** One operation, in the same form whatever the description's version. Its schemas are still the description's own. */
export interface Operation {
  readonly name: string
  readonly about: string
  readonly summary: string
  /** In capitals. */
  readonly method: string
  /** Without a final slash. */
  readonly baseUrl: string
  /** With its `{variables}`. */
  readonly path: string
  readonly parameters: readonly Parameter[]
  readonly body: Body | undefined
  /** The parameters by name, and `body`. */
  readonly argumentsSchema: JsonObject
  /** Whether the body may lack the fields that its schema requires. */
  readonly isPartial?: boolean
  readonly result: Result
}

export type Location = 'path' | 'query' | 'header' | 'cookie'

/** How a value becomes text. */
export interface Style {
  readonly style: string
  readonly explode: boolean
  readonly allowReserved: boolean
  /** What joins a list's items, in place of the style's own. */
  readonly separator: string | undefined
}

export interface Parameter extends Style {
  /** Its key in the tool's argument. */
  readonly argument: string
  readonly name: string
  readonly in: Location
  readonly isRequired: boolean
  /** Whether the whole value travels as JSON text. */
  readonly isJson: boolean
  readonly schema: JsonObject
}

export interface Body {
  readonly kind: 'json' | 'form' | 'multipart' | 'plain'
  readonly contentType: string
  readonly isRequired: boolean
  readonly schema: JsonObject
  /** OpenAPI's encoding objects, by field. */
  readonly encoding: JsonObject
  /** The fields that hold a file, or a list of them. */
  readonly files: ReadonlySet<string>
  /** Descriptions often lack a body that the API reads. Such a one is accepted, and is not declared. */
  readonly isUndescribed?: boolean
  /** The same fields as JSON, for a call that passes no file. A form cannot say `null`, or an empty list. */
  readonly asJson?: Body | undefined
}

export interface Result {
  /** For the `Accept` header. */
  readonly accept: string
  readonly isJson: boolean
  /** `undefined` if the description does not say. */
  readonly schema: Json | undefined
}

export const isReading = (method: string): boolean => method === 'GET' || method === 'HEAD'
