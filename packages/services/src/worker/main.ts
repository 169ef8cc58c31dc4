import { parentPort, workerData } from 'node:worker_threads'
import { defaultCatalog } from '@oda/error-catalog'
import { applyEdit } from '../files/apply-edit.js'
import { asRefusal } from '../files/failure.js'
import type { Jobs, Kind, Reply, Request } from './jobs.js'
import { Progress } from './progress.js'
import { list, search } from './scan.js'

const progress = new Progress(workerData as SharedArrayBuffer)

const handlers: { [K in Kind]: (input: Jobs[K]['input']) => Jobs[K]['output'] } = {
  list: input => list(input, progress),
  search: input => search(input, progress),
  edit: input => applyEdit(input, defaultCatalog),
}

function answer<K extends Kind>({ kind, input }: Request<K>): Reply<K> {
  try {
    return { output: handlers[kind](input) }
  } catch (error) {
    const { code, params } = asRefusal(defaultCatalog, input.path, error)
    return { code, params }
  }
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)))
