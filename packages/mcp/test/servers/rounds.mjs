// A 2026-07-28 server on the official SDK that asks for input inside its results. Run as a program, it speaks on stdio.
import { inputRequired, McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'

const requestedSchema = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] }
const question = message => inputRequired.elicit({ message, requestedSchema })
const value = json => ({ content: [{ type: 'text', text: JSON.stringify(json) }] })

export function roundsServer() {
  const server = new McpServer({ name: 'rounds', version: '1' }, { instructions: 'Amounts are in cents.' })
  const add = (name, act) => server.registerTool(name, {}, ({ mcpReq }) => act(mcpReq.inputResponses))
  add('ask', answers =>
    answers
      ? value(answers)
      : inputRequired({ inputRequests: { who: question('Who?'), where: inputRequired.listRoots() } }),
  )
  add('insist', () => inputRequired({ inputRequests: { who: question('Who?') } }))
  server.registerResource('note', 'notes://mine', {}, (uri, { mcpReq: { inputResponses } }) =>
    inputResponses
      ? { contents: [{ uri: uri.href, text: `of ${inputResponses.who.content.name}` }] }
      : inputRequired({ inputRequests: { who: question('Whose?') } }),
  )
  return server
}

if (process.argv[2] === 'stdio') serveStdio(roundsServer, { legacy: 'reject' })
