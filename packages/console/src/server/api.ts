import type { IncomingMessage } from 'node:http'
import { type Catalog, Refusal } from '@oda/error-catalog'
import * as z from 'zod'
import { type Input, type Method, methods } from '../wire.js'
import type { Handlers } from './handlers.js'

/** Room for a program of 4 MiB however it is escaped. */
const MOST_BODY_BYTES = 32 * 1024 * 1024

export function isMethod(name: string): name is Method {
  return Object.hasOwn(methods, name)
}

function parseJson(text: string, catalog: Catalog): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal(catalog, 'CONSOLE_REQUEST_INVALID', { problem: 'it is not JSON' })
  }
}

/** Reads a request's JSON, checks it against the method's schema, and calls the handler. */
export async function callMethod<M extends Method>(
  handlers: Handlers,
  name: M,
  request: IncomingMessage,
  catalog: Catalog,
): Promise<unknown> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MOST_BODY_BYTES)
      throw new Refusal(catalog, 'CONSOLE_REQUEST_INVALID', { problem: 'it is larger than 32 MiB' })
    chunks.push(chunk)
  }
  const parsed = methods[name].input.safeParse(parseJson(Buffer.concat(chunks).toString(), catalog))
  if (!parsed.success)
    throw new Refusal(catalog, 'CONSOLE_REQUEST_INVALID', { problem: z.prettifyError(parsed.error) })
  return handlers[name](parsed.data as Input<M>)
}
