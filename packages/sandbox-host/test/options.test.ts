import { expect, test } from 'vitest'
import { createSandboxHost } from '../src/index.js'

test.each([0, -1, Number.NaN, '5000'])('a syncMs of %o is refused as a bad option', syncMs => {
  expect(() => createSandboxHost({ syncMs: syncMs as number })).toThrow(
    expect.objectContaining({
      code: 'OPTIONS_INVALID',
      message: 'createSandboxHost was given bad options: syncMs must be a positive number of milliseconds',
    }),
  )
})
