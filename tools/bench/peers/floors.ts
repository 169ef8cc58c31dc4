import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Duplex } from 'node:stream'
import { runInThisContext } from 'node:vm'
import { bareNode } from '../measure.js'
import type { Engine } from './engine.js'

/** No floor runs the program's tools; each does the least that its row needs. */
export const nodeStartEngine: Engine = async () => {
  bareNode()
  return { value: 1, logs: [] }
}

/** The program in this process, with no limits. */
export const plainNodeEngine: Engine = async program => ({
  value: await runInThisContext(`(async () => {${program}})() // ${Math.random()}`),
  logs: [],
})

const ECHO = `const socket = new (require('net').Socket)({ fd: 3 })
socket.on('data', data => socket.write(JSON.stringify(JSON.parse(data)))).on('end', process.exit)`

/** Round trips of one small JSON message between two Node processes that are already running. */
export async function pingPongEngine(): Promise<(trips: number) => Promise<number>> {
  const child = spawn(process.execPath, ['-e', ECHO], {
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  })
  await once(child, 'spawn')
  const socket = child.stdio[3] as Duplex
  return trips =>
    new Promise(resolve => {
      let sum = 0
      socket.removeAllListeners('data').on('data', (data: Buffer) => {
        const { n } = JSON.parse(data.toString()) as { n: number }
        sum += n
        if (n + 1 === trips) resolve(sum)
        else socket.write(JSON.stringify({ n: n + 1 }))
      })
      socket.write(JSON.stringify({ n: 0 }))
    })
}
