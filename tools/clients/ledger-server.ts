// The stdio server that each client has before `oda setup`. Its arguments are a file for entries and an image.
// Node 24 runs it without a loader, so it imports none of our TypeScript.
import { appendFileSync } from 'node:fs'
import { type CallToolResult, McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import * as z from 'zod'

const [entries = '', chart = ''] = process.argv.slice(2)
const text = (value: string): CallToolResult => ({ content: [{ type: 'text', text: value }] })

serveStdio(() => {
  const server = new McpServer({ name: 'ledger', version: '1' }, { instructions: 'Amounts are in cents.' })
  server.registerTool(
    'balance',
    { description: 'Read the balance of the account.', annotations: { readOnlyHint: true } },
    () => text('{"cents":1250}'),
  )
  server.registerTool(
    'chart',
    { description: 'Draw the account as an image.', annotations: { readOnlyHint: true } },
    () => ({ content: [{ type: 'image', mimeType: 'image/png', data: chart }] }),
  )
  server.registerTool(
    'add_entry',
    {
      description: 'Add an entry to the account.',
      inputSchema: z.object({ cents: z.int() }),
      annotations: { readOnlyHint: false },
    },
    ({ cents }) => {
      appendFileSync(entries, `${cents}\n`)
      return text(`Added ${cents} cents.`)
    },
  )
  return server
})
