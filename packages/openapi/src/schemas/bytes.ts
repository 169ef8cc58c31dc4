import type { JsonObject } from '@oda/lossless-json'

/** Whether a schema of the description stands for a file's bytes, in the words of Swagger 2.0, OpenAPI 3.0 or 3.1. */
export function isBinary({ type, format, contentMediaType, contentEncoding }: JsonObject): boolean {
  if (type === 'file' || format === 'binary') return true
  return typeof contentMediaType === 'string' && !contentEncoding && !/json/.test(contentMediaType)
}

export const BYTES_NOTE = "The file's content, not its path."

/** What a program passes for a file. */
export const SENT_BYTES: JsonObject = {
  anyOf: [
    { type: 'string' },
    {
      type: 'object',
      properties: {
        text: { type: 'string' },
        base64: { type: 'string' },
        filename: { type: 'string' },
        contentType: { type: 'string' },
      },
      additionalProperties: false,
    },
  ],
}

/** What a program gets of a body that is not text. */
export const RECEIVED_BYTES: JsonObject = {
  type: 'object',
  properties: { base64: { type: 'string' }, contentType: { type: 'string' } },
  required: ['base64', 'contentType'],
}
