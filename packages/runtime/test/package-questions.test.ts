import { expect, test } from 'vitest'
import { setUp, untilAborted } from './support.js'

const WORKS = 'return () => {}'
const FAILS = "throw new Error('broken')"

/** A chat whose questions stay open, and a plugin with one version for each of `hosts`. */
async function setUpVersions(...hosts) {
  const { chat, next, events } = await setUp({ approve: ({ signal }) => untilAborted(signal) })
  const { packages } = chat.controls
  const versions = []
  for (const host of hosts) {
    const line = versions[0] ? { pluginId: versions[0].pluginId } : { idPrefix: 'test' }
    versions.push(await packages.define({ name: 'Test', purpose: 'A test.', code: { host }, ...line }))
  }
  async function ask(ids, mode) {
    const asked = next('question-asked')
    const calling = chat.call('package_run', { ...ids, mode })
    return { calling, question: (await asked).question }
  }
  return { chat, packages, versions, ask, events }
}

test("a package's question is withdrawn when the package is removed", async () => {
  const { packages, versions, ask, events } = await setUpVersions(WORKS)
  const { calling } = await ask(versions[0], 'run')
  await packages.remove('test-1')
  expect((await calling).text).toContain(
    'test-1 was removed while the user was being asked, so the question was withdrawn and nothing was started',
  )
  expect(events.find(({ type }) => type === 'question-settled').answer).toBe('withdrawn')
})

test('a start by the person withdraws the question at once, and its receipt goes to the agent', async () => {
  const { chat, packages, versions, ask } = await setUpVersions(
    "console.log('started'); return { inject: ['timer'], apply: ctx => ctx.timeout(100) }",
  )
  const { calling } = await ask(versions[0], 'run')
  const starting = packages.run({ ...versions[0], mode: 'run' })
  await expect.poll(() => chat.controls.questions()).toEqual([])
  const { value, text } = await calling
  expect(value).toEqual(await starting)
  expect(text).toContain('pkg-1 of test-1 was started from elsewhere while the user was being asked')
  expect(packages.inspect('test-1').log).toHaveLength(1)
})

test.each([
  ['to another version', 2, 'pkg-3'],
  ['that fails', 1, 'pkg-1'],
])('after an update by the person %s, the agent is told what runs', async (_, chosen, current) => {
  const { packages, versions, ask } = await setUpVersions(WORKS, FAILS, WORKS)
  await packages.run({ ...versions[0], mode: 'run' })
  const { calling, question } = await ask(versions[1], 'update')
  expect(question).toMatchObject({
    version: 2,
    replaces: { packageId: 'pkg-1', version: 1, code: { host: WORKS } },
  })
  await packages.run({ ...versions[chosen], mode: 'update' }).catch(() => {})
  expect((await calling).text).toContain(
    `another start of test-1 came while the user was being asked about pkg-2, so the question was withdrawn. test-1 is now running, and its current version is ${current}`,
  )
})

test('the question stays through a stop, a new version and the start of another package', async () => {
  const { chat, packages, versions, ask } = await setUpVersions(WORKS, WORKS)
  await packages.run({ ...versions[0], mode: 'run' })
  const { calling, question } = await ask(versions[1], 'update')
  const definition = { name: 'More', purpose: 'A test.', code: { host: WORKS } }
  await packages.stop('test-1')
  await packages.define({ ...definition, pluginId: 'test-1' })
  await packages.run({ ...(await packages.define({ ...definition, idPrefix: 'more' })), mode: 'run' })
  expect(chat.controls.answer(question.questionId, true)).toBe(true)
  expect((await calling).value.state).toBe('running')
})
