import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../root.js'
import { scratchFolder } from './folders.js'
import { copySources, pack } from './pack.js'

const destination = join(root, 'dist')
const repository = scratchFolder()
try {
  rmSync(destination, { recursive: true, force: true })
  await copySources(repository)
  await pack(repository, destination)
  for (const name of readdirSync(destination)) console.log(join(destination, name))
} finally {
  rmSync(repository, { recursive: true, force: true })
}
