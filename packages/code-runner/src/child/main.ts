import { serve } from './serve.js'
import { FLUSHER_ARGUMENT, keepFlushing } from './stdout.js'

if (process.argv[2] === FLUSHER_ARGUMENT) keepFlushing()
else serve()
