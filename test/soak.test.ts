import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { beforeAll, describe, expect, test } from 'vitest'
import { Random } from '../tools/soak/random.js'
import { buildHost, supervise } from '../tools/soak/supervise.js'

test('a seed decides every choice', () => {
  const draws = (seed: string) => {
    const random = new Random(seed)
    return Array.from({ length: 20 }, () => random.below(1000))
  }
  expect(draws('1')).toEqual(draws('1'))
  expect(draws('1')).not.toEqual(draws('2'))
})

describe.runIf(process.platform === 'linux')('the checks after a part', () => {
  let script: string
  beforeAll(async () => {
    script = await buildHost(fileURLToPath(new URL('soak-plants.ts', import.meta.url)), 'soak-plants')
  })
  const problemsWith = async (part: string) =>
    (await supervise(script, { part, backend: 'auto', seed: '1', short: true })).problems

  test('find nothing where nothing leaks', async () => {
    expect(await problemsWith('nothing')).toEqual([])
  })

  test.each([
    ['descriptor', /^descriptor: \/dev\/zero$/],
    ['file', /^temp file: planted-/],
    ['heap', /^memory: the heap grew by /],
    ['buffer', /^memory: the heap grew by /],
    ['warning', /^the host wrote to stderr\n.*planted/],
    ['crash', /^the host ended with 7/],
  ])('report a planted %s', async (plant, problem) => {
    expect(await problemsWith(plant)).toContainEqual(expect.stringMatching(problem))
  })

  test('report a planted process, which the soak then ends', async () => {
    const pids = (await problemsWith('process')).flatMap(
      line => /^process (\d+): .*sleep 77/.exec(line)?.[1] ?? [],
    )
    expect(pids).not.toEqual([])
    const sleeps = (pid: string) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('77')
      } catch {
        return false
      }
    }
    await expect.poll(() => pids.filter(sleeps)).toEqual([])
  })
})
