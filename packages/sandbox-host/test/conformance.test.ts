import { expect, test } from 'vitest'
import { conformance } from '../src/conformance.js'
import { createSandboxHost } from '../src/index.js'

test.each(conformance)('$name', each => each.run(createSandboxHost))

test('the suite fails a host that forgets to mark an aborted half as failed', async () => {
  const forgetful = options => {
    const host = createSandboxHost(options)
    return {
      ...host,
      evaluate: (source, scope) => host.evaluate(source, Object.assign(scope, { fail() {} })),
    }
  }
  const blocking = conformance.find(({ name }) => name === 'a half that blocks in its body is aborted')
  await expect(blocking.run(forgetful)).rejects.toMatchObject({ actual: 0, expected: 1 })
})
