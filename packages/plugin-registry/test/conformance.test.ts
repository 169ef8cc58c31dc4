import { expect, test } from 'vitest'
import { conformance, type PluginRegistryFactory } from '../src/conformance.js'
import { createPluginRegistry } from '../src/index.js'

const factory: PluginRegistryFactory = options =>
  createPluginRegistry({ ...options, limits: { cleanupMs: 1000, startGraceMs: 20, settleMs: 1000 } })

test.each(conformance)('$name', one => one.run(factory))

const forgetsCleanups: PluginRegistryFactory = ({ sandboxHost }) =>
  factory({
    sandboxHost: {
      ...sandboxHost,
      evaluate: (source, scope) => sandboxHost.evaluate(source, { ...scope, defer: () => () => {} }),
    },
  })

const parsesNothing: PluginRegistryFactory = ({ sandboxHost }) =>
  factory({ sandboxHost: { ...sandboxHost, check() {} } })

test.each([
  ['cleanups run in reverse', forgetsCleanups],
  ['a refused definition', parsesNothing],
])('the case "%s" fails a registry that is broken in that way', async (name, broken) => {
  const one = conformance.find(candidate => candidate.name.startsWith(name))
  await expect(one?.run(broken)).rejects.toMatchObject({ code: 'ERR_ASSERTION' })
})
