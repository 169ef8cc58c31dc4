import type { IncomingMessage } from 'node:http'
import { type Catalog, Refusal } from '@oda/error-catalog'
import * as z from 'zod'
import { MOST_REQUEST_BYTES, TOO_LARGE } from '../wire/socket.js'
import { type Input, type Method, methods } from '../wire.js'
import type { Handlers } from './handlers.js'

export function isMethod(name: string): name is Method {
  return Object.hasOwn(methods, name)
}

export function parseJson(bytes: Buffer, catalog: Catalog): unknown {
  try {
    return JSON.parse(bytes.toString())
  } catch {
    throw new Refusal(catalog, 'CONSOLE_REQUEST_INVALID', { problem: 'it is not JSON' })
  }
}

export async function readJson(request: IncomingMessage, catalog: Catalog): Promise<unknown> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MOST_REQUEST_BYTES) throw new Refusal(catalog, 'CONSOLE_REQUEST_INVALID', TOO_LARGE)
    chunks.push(chunk)
  }
  return parseJson(Buffer.concat(chunks), catalog)
}

/** Checks the input against the method's schema, and calls the handler. */
export async function callMethod<M extends Method>(
  handlers: Handlers,
  name: M,
  input: unknown,
  catalog: Catalog,
): Promise<unknown> {
  const parsed = methods[name].input.safeParse(input)
  if (!parsed.success)
    throw new Refusal(catalog, 'CONSOLE_REQUEST_INVALID', { problem: z.prettifyError(parsed.error) })
  return handlers[name](parsed.data as Input<M>)
}
