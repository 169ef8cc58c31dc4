import { dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { loadCompiled } from '@oda/util/internal'
import type { ChildSettings } from '../wire/start.js'
import type { serve } from './serve.js'

const [script = '', given = '', certificates] = process.argv.slice(1)
const settings = JSON.parse(given) as ChildSettings
const beside = (file: string): string => join(dirname(script), file)

new Worker(beside('halves-watch.cjs'), { workerData: settings }).unref()
// V8 takes only code that it compiled under the same flags, and the heap's limit is one.
const loaded = loadCompiled(beside('halves-serve.cjs'), `${settings.halvesMiB}-MiB`)
// After the load, so that the `web` service knows that Node has not read them.
if (certificates) process.env['NODE_EXTRA_CA_CERTS'] = certificates
;(loaded.exports as { serve: typeof serve }).serve(settings, loaded.keepCompiled)
