import { conformance } from '@oda/sandbox-host/conformance'
import { expect, test } from 'vitest'
import { createProcessSandboxHost } from '../src/index.js'

test.each(conformance.filter(each => !each.needsLiveObjects))('$name', each =>
  each.run(createProcessSandboxHost),
)

test('a limit that is no whole number, or too small for Node, is refused', () => {
  expect(() => createProcessSandboxHost({ halvesMiB: 64 })).toThrow(
    'halvesMiB: Too small: expected number to be >=128',
  )
  expect(() => createProcessSandboxHost({ syncMs: 0 })).toThrow('syncMs: Too small')
})
