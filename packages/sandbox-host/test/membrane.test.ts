import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { Stage } from '../src/conformance/stage.js'
import { createSandboxHost } from '../src/index.js'

let stage
beforeEach(() => {
  stage = new Stage(createSandboxHost())
})
afterEach(() => stage.close())

test('a half can freeze and clone a result, and the original stays as it was', async () => {
  const data = { list: [3, 1] }
  stage.services.set('s', { data: () => data })
  const seen = await stage.run(`const data = Object.freeze(ctx.s.data()), copy = structuredClone(data)
    copy.list.push(2)
    return [Object.isFrozen(data), Object.freeze(data.list), copy]`)
  expect(seen).toEqual([true, [3, 1], { list: [3, 1, 2] }])
  expect(Object.isFrozen(data)).toBe(false)
})

test('a half can extend a class that a service hands in', async () => {
  stage.services.set('s', { EventEmitter })
  const seen = await stage.run(`class Mine extends ctx.s.EventEmitter { say(n) { this.emit('said', n) } }
    const mine = new Mine(), heard = []
    mine.on('said', n => heard.push(n)).say(2)
    return [heard, mine instanceof Mine]`)
  expect(seen).toEqual([[2], true])
})

test('a service can send plain data from a half to a thread, and fill its bytes', async () => {
  stage.services.set('s', { send: data => structuredClone(data), fill: bytes => void bytes.fill(7) })
  const seen = await stage.run(`const bytes = new Uint8Array(2)
    ctx.s.fill(bytes)
    return [ctx.s.send({ rows: [{ n: 1 }] }), [...bytes]]`)
  expect(seen).toEqual([{ rows: [{ n: 1 }] }, [7, 7]])
})

test('a stack trace has the half’s own line and column', async () => {
  const error = await stage.start('// one\n  throw new Error("here")').catch(thrown => thrown)
  expect(error.stack).toContain('demo/host.js:2:9')
})
