// Starts confined processes for whoever holds its stdin and stdout, and ends them all when stdin ends.
import type { Readable, Writable } from 'node:stream'
import { createLocalLauncher, type RunProcess } from '@oda/code-runner'
import { createConfinement } from '@oda/confinement'
import { isRefusal, messageOf } from '@oda/error-catalog'
import { listen, orderSchema, say } from './control.js'
import { Lanes, type ProcessLanes } from './lanes.js'

const launcher = createLocalLauncher(createConfinement())

/** Unlike `pipe` alone, passes on any kind of end, and lets neither side wait for one that is gone. */
function relay(from: Readable, to: Writable): void {
  from.once('close', () => to.end()).pipe(to)
  to.once('close', () => from.resume())
}

async function serve(lanes: ProcessLanes): Promise<void> {
  const { control, channel, stdout, stderr } = lanes
  const next = listen(control, orderSchema)
  let child: RunProcess | undefined
  try {
    const order = await next()
    if (order?.type !== 'launch') return
    child = await launcher.launch(order.access, { heapMiB: order.heapMiB })
    say(control, { type: 'launched', backend: child.backend, enforcement: child.enforcement })
    relay(channel, child.channel)
    relay(child.channel, channel)
    relay(child.stdout, stdout.resume())
    relay(child.stderr, stderr.resume())
    const exited = child.exited.then(exit =>
      say(control, { ...exit, type: 'exited', error: exit.error?.message }),
    )
    // The order to end, or the loss of the launcher.
    await next().finally(() => child?.end())
    await exited
    say(control, { type: 'ended' })
  } catch (error) {
    if (isRefusal(error, 'SANDBOX_UNAVAILABLE')) say(control, { type: 'unavailable', ...error.params })
    else say(control, { type: 'failed', reason: messageOf(error) })
  } finally {
    for (const lane of child ? [control] : Object.values(lanes)) lane.resume().end()
  }
}

new Lanes({ input: process.stdin, output: process.stdout }, lanes => void serve(lanes))
