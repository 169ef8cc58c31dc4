import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import type { Credentials } from '../exchange/credentials.js'
import { bareUrl, serverUrl } from './base-url.js'
import { type Description, listAt } from './description.js'
import type { Body, Operation, Parameter } from './operation.js'
import { oneLine } from './prose.js'
import { readBody, UNDESCRIBED_BODY } from './read-body.js'
import { declaredParameters, readParameters } from './read-parameters.js'
import { readResult, successesOf } from './read-result.js'
import { upgraded } from './swagger.js'

const SUMMARY_LENGTH = 200
const DETAILS_LENGTH = 1800

/** An operation as the description has it, under the path `item`. */
export interface Written {
  readonly name: string
  readonly method: string
  readonly path: string
  readonly item: JsonObject
  readonly operation: Json
}

/** Where requests go, and what the config adds to them. */
export interface Target {
  readonly baseUrl: string
  /** Whether the config set `baseUrl`, which then outranks an operation's own server too. */
  readonly isFixed: boolean
  readonly credentials: Credentials
}

/** Throws an error that says why the operation cannot be a tool. */
export function readOperation(written: Written, description: Description, target: Target): Operation {
  const { name, method, item } = written
  if (method === 'TRACE') throw new Error('the answer to a TRACE would show the credentials')
  // A fragment only tells operations apart that share a path. Google's `{name=books/*}` only shows a value's form.
  const path = written.path
    .replace(/^\/?/, '/')
    .replace(/#.*/s, '')
    .replace(/(?<=\{[\w.]+)=[^{}]*(?=\})/g, '')
  const own = description.follow(written.operation, 'it')
  const inlined = {
    ...own,
    parameters: declaredParameters([item.parameters, own.parameters], description),
    responses: successesOf(own.responses, description),
  }
  const operation = description.isSwagger ? upgraded(inlined, description.root) : inlined
  const body = method === 'HEAD' ? undefined : readBody(operation, description)
  const parameters = readParameters(
    { path, declared: listAt(operation.parameters).filter(isObject), hasBody: body !== undefined },
    description,
    target.credentials,
  )
  const mayHaveBody =
    ['POST', 'PUT', 'PATCH'].includes(method) && parameters.every(({ argument }) => argument !== 'body')
  const [server] = [...listAt(own.servers), ...listAt(item.servers)]
  return {
    name,
    about: about({ ...item, ...own }, `${method} ${path}`),
    summary: oneLine(own.summary, SUMMARY_LENGTH),
    method,
    baseUrl:
      server === undefined || target.isFixed ? target.baseUrl : bareUrl(serverUrl(server, description)),
    path,
    parameters,
    body: body ?? (mayHaveBody ? UNDESCRIBED_BODY : undefined),
    argumentsSchema: argumentsSchemaOf(parameters, body),
    result: readResult(operation, method, description),
  }
}

/** Its first line is what a search shows. */
function about({ summary, description, deprecated }: JsonObject, request: string): string {
  const lines = [
    oneLine(summary, SUMMARY_LENGTH),
    oneLine(description, DETAILS_LENGTH),
    oneLine(request, 300),
  ]
  return [...new Set(lines), deprecated === true && '@deprecated'].filter(Boolean).join('\n')
}

function argumentsSchemaOf(parameters: readonly Parameter[], body: Body | undefined): JsonObject {
  const all = [...parameters, ...(body ? [{ ...body, argument: 'body' }] : [])]
  return {
    type: 'object',
    properties: Object.fromEntries(all.map(({ argument, schema }) => [argument, schema])),
    required: all.filter(({ isRequired }) => isRequired).map(({ argument }) => argument),
    additionalProperties: false,
  }
}
