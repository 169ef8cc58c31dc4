import { entry, fixedEntry } from '../entry.js'
import { count, quote } from './services.js'

/** `request` is a method and a path, such as `GET /pets/7`. */
type Sent = { api: string; request: string }

const sent = { api: 'shop', request: 'POST /orders' }

const mayHaveActed = (request: string): string =>
  /^(?:GET|HEAD) /.test(request) ? '' : ' It may have taken effect, and was not repeated.'

const loadingEntries = {
  API_UNAVAILABLE: entry<{ api: string; cause: string }>({
    message: ({ api, cause }) => `the API ${quote(api)} is not available: ${cause}`,
    fix: "Check the API's entry in the config; oda doctor tries every API. A description at an address is fetched again on the next call.",
    example: { api: 'shop', cause: 'its description is not valid JSON or YAML' },
  }),
  API_OPERATION_LEFT_OUT: entry<{ operation: string; cause: string }>({
    message: ({ operation, cause }) => `the operation ${quote(operation)} is left out: ${cause}`,
    fix: 'Correct the operation in the description. The others work.',
    example: { operation: 'GET /pets', cause: 'the reference "#/components/parameters/limit" leads nowhere' },
  }),
  API_OPERATION_RENAMED: entry<{ operation: string; id: string; name: string }>({
    message: ({ operation, id, name }) =>
      `another operation is called ${quote(id)} too, so ${quote(operation)} is called ${quote(name)}.`,
    fix: 'Give each operation an operationId of its own.',
    example: { operation: 'GET /pets/{id}', id: 'getPets', name: 'get_pets_by_id' },
  }),
  API_REFERENCES_UNFOLLOWED: entry<{ first: string; others: number }>({
    message: ({ first, others }) =>
      `the reference ${quote(first)}${others > 0 ? ` and ${count(others)} more lead` : ' leads'} to nothing in the description, and no other file or address is read. A schema behind one accepts any value.`,
    fix: 'Bundle the description into one file.',
    example: { first: './schemas/pet.yaml', others: 2 },
  }),
  API_KEY_REPEATED: entry<{ line: number }>({
    message: ({ line }) =>
      `its description has a key twice, first in line ${line}. The later value of such a key is used.`,
    fix: 'Remove one of the two.',
    example: { line: 12 },
  }),
  API_MORE_WARNINGS: entry<{ more: number }>({
    message: ({ more }) => `${count(more)} more warnings about its description are not shown.`,
    fix: 'Mend those that are shown.',
    example: { more: 12 },
  }),
}

const callEntries = {
  API_ARGUMENT_REFUSED: entry<{ argument: string; problem: string }>({
    message: ({ argument, problem }) => `the argument ${quote(argument)} ${problem}. Nothing was sent.`,
    fix: 'Pass another value.',
    example: {
      argument: 'id',
      problem: 'would lead to another path: it is empty, or has "." or ".." as a step',
    },
  }),
  API_STATUS: entry<Sent & { sequel?: string | undefined; status: string; body: string }>({
    message: ({ api, request, sequel, status, body }) =>
      `the API ${quote(api)} ${sequel ? `accepted ${request}, so do not repeat it. It pointed to its result, and answered ${sequel}` : `answered ${request}`} with ${status}${body && `: ${body}`}`,
    fix: "Act on the API's reason. The error's data has the status and the whole body.",
    example: { ...sent, status: '422 Unprocessable Content', body: '{"error":"no such item"}' },
  }),
  API_FAILED: entry<Sent & { cause: string }>({
    message: ({ api, request, cause }) =>
      `${request} to the API ${quote(api)} failed: ${cause}.${mayHaveActed(request)}`,
    fix: 'Check whether the request took effect before making it again.',
    example: { ...sent, cause: 'there was no complete answer within 60000 ms' },
  }),
  API_UNREACHABLE: entry<Sent & { cause: string }>({
    message: ({ api, request, cause }) =>
      `the API ${quote(api)} cannot be reached, so ${request} was not sent: ${cause}`,
    fix: 'Check that the API is up, and its baseUrl.',
    example: { ...sent, cause: 'connect ECONNREFUSED 127.0.0.1:8080' },
  }),
}

const notices = {
  API_NEXT_PAGE: entry<{ args: string }>({
    message: ({ args }) =>
      `This answer has a next page. If you have not fetched it, repeat the call with ${args}.`,
    fix: 'Go on until a page is empty, or the link header of .raw names no next one.',
    example: { args: '{"page":2}' },
  }),
  API_NEXT_PAGE_ELSEWHERE: entry<{ address: string }>({
    message: ({ address }) =>
      `This answer has a next page, which the operation's arguments may not reach: ${address}`,
    fix: 'Find the arguments or the operation for that address, or narrow the request.',
    example: { address: 'https://shop.example/v1/cursors/ab12' },
  }),
  API_FIELD_UNDESCRIBED: entry<{ path: string; meant: string | undefined }>({
    message: ({ path, meant }) =>
      `${path} is not in the API's description. It was sent, and may have been ignored.${meant ? ` Did you mean ${quote(meant)}?` : ''}`,
    fix: 'Check what the call did without that field before you repeat it.',
    example: { path: 'body.titel', meant: 'title' },
  }),
  API_BODY_UNDESCRIBED: fixedEntry(
    "The API's description has no body for this operation. It was sent as JSON, and may have been ignored.",
    'Check what the call did before you repeat it.',
  ),
  API_BASE_PATH_ODD: entry<{ path: string; isMissing: boolean }>({
    message: ({ path, isMissing }) =>
      `If every call gets 404, the "baseUrl" in the user's config is the likely cause: it ${isMissing ? `lacks ${quote(path)}, which the description's server has` : `ends in ${quote(path)}, with which the description's paths begin too`}.`,
    fix: "Correct the API's baseUrl.",
    example: { path: '/api/v1', isMissing: true },
  }),
  API_WAITED: entry<{ seconds: number }>({
    message: ({ seconds }) =>
      `The API answered 429, so the request was repeated after ${seconds} s, as it asked.`,
    fix: 'Make fewer calls at once.',
    example: { seconds: 2 },
  }),
  API_NOT_WAITED: entry<{ seconds: number }>({
    message: ({ seconds }) =>
      `The API asks to wait ${seconds} s before the next try. Oda waits only for a GET, a few times, and within the time budget.`,
    fix: 'Call again later.',
    example: { seconds: 3600 },
  }),
  API_REDIRECT_NOT_FOLLOWED: entry<{ method: string; location: string }>({
    message: ({ method, location }) =>
      `The API redirects to ${quote(location)}. The ${method} was not sent there, since that would be to send it twice. If the whole API has moved, the user has to change its baseUrl.`,
    fix: 'Call the operation for the new address, or change baseUrl.',
    example: { method: 'POST', location: 'https://shop.example/v2/orders' },
  }),
  API_SECRETS_WITHHELD: entry<{ origin: string }>({
    message: ({ origin }) =>
      `This answer is from ${origin}, which is not the API's own origin, so it was not sent the headers and query of the user's config.`,
    fix: 'If that origin needs them, list it as an API of its own, with that baseUrl.',
    example: { origin: 'https://uploads.shop.example' },
  }),
  API_NEEDS_CREDENTIALS: entry<{ hasSome: boolean }>({
    message: ({ hasSome }) =>
      `Credentials are never arguments. They come from "headers" or "query" in this API's entry of the user's config, ${hasSome ? 'and those were sent' : 'which has none'}.`,
    fix: 'Ask the user to check them.',
    example: { hasSome: false },
  }),
  API_SECRET_MASKED: fixedEntry(
    "The answer holds a secret of the user's config, which is given as [secret]. Do not write that back.",
    'Nothing: Oda adds the secret to each request.',
  ),
  API_BODY_NOT_JSON: entry<{ contentType: string }>({
    message: ({ contentType }) =>
      `The answer should be JSON and is not, so the value is its text. Its type is ${quote(contentType)}.`,
    fix: "If it is a web page, check the API's baseUrl.",
    example: { contentType: 'text/html' },
  }),
}

export const apiEntries = { ...loadingEntries, ...callEntries, ...notices }
