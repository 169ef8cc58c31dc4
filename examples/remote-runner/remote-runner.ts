import {
  type CodeRunner,
  type CodeRunnerOptions,
  createCodeRunner,
  type Launcher,
  type RunProcess,
} from '@oda/code-runner'
import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { ProcessExit } from '@oda/protocol'
import { listen, type News, newsSchema, say } from './control.js'
import type { Lanes } from './lanes.js'

/** A runner whose processes are started by the `run-server.ts` at the other end of `lanes`. */
export function createRemoteRunner(
  lanes: Lanes,
  options: Pick<CodeRunnerOptions, 'limits' | 'catalog' | 'json'> = {},
): CodeRunner {
  const launcher = remoteLauncher(lanes, options.catalog ?? defaultCatalog)
  // This end cannot see whether the server's workspace was replaced under a process that was started ahead.
  return createCodeRunner({ ...options, launcher, limits: { ...options.limits, spares: 0 } })
}

function remoteLauncher(lanes: Lanes, catalog: Catalog): Launcher {
  return {
    // The order to launch carries them, and the server's confinement upholds them or refuses.
    enforces: ['reads', 'memoryMiB', 'processes'],
    async launch(access, { heapMiB }): Promise<RunProcess> {
      const { control, ...streams } = lanes.open()
      const next = listen(control, newsSchema)
      say(control, { type: 'launch', access, heapMiB })
      const first = await next()
      if (first?.type !== 'launched') {
        for (const lane of [control, ...Object.values(streams)]) lane.destroy()
        if (first?.type !== 'unavailable') throw failureIn(first)
        throw new Refusal(catalog, 'SANDBOX_UNAVAILABLE', { mode: first.mode, reasons: first.reasons })
      }
      const second = next().catch(() => undefined)
      return {
        ...streams,
        backend: first.backend,
        enforcement: first.enforcement,
        exited: second.then(exitIn),
        async end() {
          say(control, { type: 'end' })
          const news = await second
          const last = news?.type === 'exited' ? await next() : news
          if (last?.type !== 'ended') throw failureIn(last)
        },
        // Only spares are told to let go, and the byte stream belongs to the caller.
        keepHostAlive() {},
      }
    },
  }
}

function exitIn(news: News | undefined): ProcessExit {
  if (news?.type !== 'exited') return { exitCode: null, signal: null, error: failureIn(news) }
  const { exitCode, signal, error, passed } = news
  return { exitCode, signal, passed, ...(error !== undefined && { error: new Error(error) }) }
}

function failureIn(news: News | undefined): Error {
  return new Error(news?.type === 'failed' ? news.reason : 'the run server is gone')
}
