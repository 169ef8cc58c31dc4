import { parentPort, workerData } from 'node:worker_threads'
import { defaultCatalog } from '@oda/error-catalog'
import { applyEdit } from '../files/apply-edit.js'
import { type Codec, loadCodec } from '../files/codec.js'
import { asRefusal } from '../files/failure.js'
import type { Tell } from '../tell.js'
import type { Jobs, Kind, Message, Reply, Request } from './jobs.js'
import { Progress } from './progress.js'
import { list, search } from './scan.js'
import { scout } from './scout.js'

const progress = new Progress(workerData as SharedArrayBuffer)

const handlers: {
  [K in Kind]: (input: Jobs[K]['input'], tell: Tell, named?: Codec) => Jobs[K]['output']
} = {
  list: (input, tell) => list(input, progress, tell),
  search: (input, tell, named) => search(input, progress, tell, named),
  scout: input => scout(input, progress),
  match: ({ expression, texts }) =>
    progress.matching('the pattern', () => texts.some(text => expression.test(text))),
  edit: (input, tell, named) => applyEdit(input, defaultCatalog, tell, named),
}

async function answer<K extends Kind>({ kind, input }: Request<K>): Promise<Reply<K>> {
  const notices: Message[] = []
  try {
    const encoding = 'encoding' in input ? input.encoding : undefined
    const named = encoding === undefined ? undefined : await loadCodec(encoding, defaultCatalog)
    return { output: handlers[kind](input, (code, params) => notices.push({ code, params }), named), notices }
  } catch (error) {
    const { code, params } = asRefusal(defaultCatalog, input.path, error)
    return { code, params, notices }
  }
}

parentPort?.on(
  'message',
  (request: Request) => void answer(request).then(reply => parentPort?.postMessage(reply)),
)
