import type { Tool } from '@oda/protocol'
import type { Files } from '@oda/services'
import { startOf } from '@oda/util/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { SHOWN_CHARACTERS, textBlocks } from '../rendering.js'
import { callOptions, encodingName, filePath } from './arguments.js'

const inputSchema = z.strictObject({
  path: filePath,
  offset: z.int().min(1).optional().describe('The first line to read, counted from 1. Default: 1.'),
  limit: z.int().min(1).optional().describe('How many lines to read. Default: to the end.'),
  encoding: encodingName,
})

const outputSchema = z.string().describe('The exact text, with its line ends and without line numbers.')

export function readFileTool(files: Files): Tool<z.infer<typeof inputSchema>, string> {
  return {
    name: 'read_file',
    annotations: READS,
    description:
      'Read a text file and get its exact text. For a part, give offset and limit in lines; a file over 64 MiB can only be read that way. Past the last line the text is empty. Binary files are refused.',
    inputSchema,
    outputSchema,
    execute: ({ path, encoding, ...range }, context) =>
      files.readText(path, range, context.signal, {
        ...callOptions(context, encoding),
        reserve: context.reserve,
      }),
    render: ({ offset = 1 }, text) => textBlocks(shown(text, offset)),
  }
}

function shown(text: string, offset: number): string {
  if (text === '') return offset > 1 ? `(the file has fewer than ${offset} lines)` : '(the file is empty)'
  if (text.length <= SHOWN_CHARACTERS) return text
  const start = startOf(text, SHOWN_CHARACTERS)
  // A CR at the very end may be half of a CRLF.
  const whole = start.slice(
    0,
    Math.max(start.lastIndexOf('\n'), start.lastIndexOf('\r', start.length - 2)) + 1,
  )
  if (whole === '')
    return `${start}\n[truncated: line ${offset} is too long to show. Read it from a program.]`
  const next = offset + whole.split(/\r\n?|\n/).length - 1
  return `${whole}[truncated: continue with offset ${next}, or read the file from a program, which gets all of it.]`
}
