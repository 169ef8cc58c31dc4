/** A soak host whose one part leaks what its name says, in every round. */
import { spawn } from 'node:child_process'
import { mkdtempSync, openSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { hold } from '../tools/soak/hold.js'
import { settingSchema } from '../tools/soak/part.js'

const kept = []
const plants = {
  nothing: () => {},
  // An orphan, in a session of its own and without variables.
  process: () => spawn('/bin/sh', ['-c', 'sleep 77 &'], { detached: true, env: {}, stdio: 'ignore' }),
  descriptor: () => openSync('/dev/zero', 'r'),
  file: rig => mkdtempSync(join(rig.temp, 'planted-')),
  heap: () => kept.push(Array.from({ length: 1_000_000 }, () => 0.5)),
  buffer: () => kept.push(Buffer.alloc(8_000_000, 1)),
  warning: () => process.emitWarning('planted'),
  crash: () => process.exit(7),
}

const setting = settingSchema.parse(JSON.parse(process.argv[2]))
const part = { rounds: { short: 2, full: 2 }, round: async rig => void plants[setting.part](rig) }
writeSync(1, JSON.stringify(await hold(part, setting, 0)))
