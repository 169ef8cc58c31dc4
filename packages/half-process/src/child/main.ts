import { Worker } from 'node:worker_threads'
import { watchScript } from '../scripts.js'
import type { ChildSettings } from '../wire/start.js'
import { serve } from './serve.js'

const settings = JSON.parse(process.argv[2] ?? '') as ChildSettings
new Worker(watchScript(), { workerData: settings }).unref()
serve(settings)
