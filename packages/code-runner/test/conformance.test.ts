import { createConfinement } from '@oda/confinement'
import { expect, test } from 'vitest'
import { conformance } from '../src/conformance.js'
import { createCodeRunner } from '../src/index.js'

const confinement = createConfinement()

for (const check of conformance) {
  test(check.name, () =>
    check.run(({ limits }) => createCodeRunner({ confinement, limits: { spares: 1, ...limits } })),
  )
}

test('the suite fails a runner that drops the lines of a failed run', async () => {
  const check = conformance.find(({ name }) => name === 'no printed line is lost to an exit')
  const outcome = check?.run(({ limits }) => {
    const runner = createCodeRunner({ confinement, limits })
    return { ...runner, run: async request => ({ ...(await runner.run(request)), logs: [] }) }
  })
  await expect(outcome).rejects.toMatchObject({ code: 'ERR_ASSERTION' })
})
