import { describe, expect, test } from 'vitest'
import { conformance } from '../src/conformance.js'
import { createConfinement } from '../src/index.js'
import { usable } from './support.js'

describe.each(usable)('%s', backend => {
  const confinement = createConfinement({ backend })
  for (const check of conformance) test(check.name, () => check.run(() => confinement))
})

test.runIf(process.platform === 'linux')(
  'the suite fails a confinement that holds another cap than it was given',
  async () => {
    const real = createConfinement()
    const broken = { ...real, prepare: access => real.prepare({ ...access, processes: 1 }) }
    const found = conformance.find(({ name }) => name.includes('processes counts the command'))
    await expect(found.run(() => broken)).rejects.toMatchObject({ code: 'ERR_ASSERTION' })
  },
)

test('the suite fails a confinement that applies no limits', async () => {
  const real = createConfinement()
  const broken = { ...real, prepare: access => real.prepare({ ...access, mode: 'full-access' }) }
  for (const start of [
    'Read Only',
    'Workspace Write changes',
    'hidden',
    'a search',
    "the host's TCP",
    'a writable folder',
    'allowHosts',
    'a process outside',
    ...(real.enforces.includes('reads')
      ? ['nothing beside', 'readable', 'another'].map(name => `with reads "workspace", ${name}`)
      : []),
  ]) {
    const found = conformance.find(({ name }) => name.startsWith(start))
    await expect(found.run(() => broken)).rejects.toMatchObject({ code: 'ERR_ASSERTION' })
  }
})
