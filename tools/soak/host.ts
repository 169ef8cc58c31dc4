import { writeSync } from 'node:fs'
import { hold } from './hold.js'
import { settingSchema } from './part.js'
import { parts } from './parts/index.js'
import { workUntilKilled } from './parts/killed-host.js'

// The process that one part runs in. Its report is all that it prints on stdout.
const [json = '', role] = process.argv.slice(2)
const setting = settingSchema.parse(JSON.parse(json))
const part = parts[setting.part]
if (!part) throw new Error(`There is no part named ${setting.part}.`)

// However the process that started this one ends, this one follows.
process.stdin
  .on('end', () => process.exit(1))
  .resume()
  .unref()

if (role === 'victim') await workUntilKilled(setting)
else writeSync(1, JSON.stringify(await hold(part, setting)))
