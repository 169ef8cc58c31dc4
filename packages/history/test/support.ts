import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '../../../test/temp-folder.js'
import { fileHistory } from '../src/index.js'

export function newStore(options = {}) {
  const warnings = []
  const store = fileHistory({
    folder: join(tempFolder(), 'history'),
    warn: line => warnings.push(line),
    ...options,
  })
  return { store, warnings }
}

export async function listed(store, filter?) {
  const summaries = []
  for await (const summary of store.list(filter)) summaries.push(summary)
  return summaries
}

export const filesIn = folder =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(name => join(folder, name))
    .filter(path => statSync(path).isFile())
