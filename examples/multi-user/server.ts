// One runtime that serves several users over HTTP, as docs/many-users.md describes:
//   pnpm build && npx tsx examples/multi-user/server.ts users.json FOLDER [PORT]
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { messageOf } from '@oda/error-catalog'
import * as z from 'zod'
import { openChats } from './chats.js'
import { loadUsers } from './users.js'

const LARGEST_BODY = 1024 * 1024

const callSchema = z.object({ name: z.string(), args: z.unknown().optional() })
const answerSchema = z.object({
  questionId: z.string(),
  answer: z.union([z.boolean(), z.enum(['allow-for-run', 'allow-for-chat'])]),
})

const [usersFile, folder, port = '0'] = process.argv.slice(2)
if (!usersFile || !folder) {
  console.error("Usage: server.ts <users' file> <folder for their files> [port]")
  process.exit(2)
}
const userWith = loadUsers(usersFile)
const chats = await openChats(folder)

async function respond(request: IncomingMessage, signal: AbortSignal): Promise<[number, unknown]> {
  const user = userWith(request.headers.authorization?.replace(/^Bearer /, '') ?? '')
  if (!user) return [401, { error: "Send a user's token as Authorization: Bearer." }]
  if (request.method === 'POST' && !(Number(request.headers['content-length']) <= LARGEST_BODY))
    return [413, { error: `Send a Content-Length of at most ${LARGEST_BODY}.` }]
  const chat = await chats.of(user)
  switch (`${request.method} ${request.url}`) {
    case 'GET /tools':
      return [200, chat.tools()]
    case 'POST /call': {
      const { name, args } = callSchema.parse(await json(request))
      const { isError, content } = await chat.call(name, args, { signal })
      return [200, { isError, content }]
    }
    case 'GET /questions':
      return [200, chat.controls.questions()]
    case 'POST /answer': {
      const { questionId, answer } = answerSchema.parse(await json(request))
      const isOpen = chat.controls
        .questions()
        .some(open => open.questionId === questionId && open.kind === 'tool')
      if (!isOpen) return [404, { error: 'You have no such question.' }]
      return [200, chat.controls.answer(questionId, answer)]
    }
    case 'DELETE /chat':
      await chats.end(user)
      return [200, null]
    default:
      return [404, { error: 'There is no such route.' }]
  }
}

const server = createServer((request, response) => {
  const gone = new AbortController()
  response.once('close', () => gone.abort())
  void respond(request, gone.signal)
    .catch((error: unknown): [number, unknown] => [400, { error: messageOf(error) }])
    .then(([status, body]) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
    )
})
server.listen(Number(port), '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
)

for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => {
    server.close()
    void chats.close().then(() => server.closeAllConnections())
  })
