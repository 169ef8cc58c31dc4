import assert from 'node:assert/strict'
import { type Case, execute, refuses, staged, until } from './stage.js'

export const toolCallCases: Case[] = [
  staged('ctx.tools.call is refused by a scope that has no callTool', async stage => {
    await refuses(stage.run('return ctx.tools.call("x")'), 'ctx.tools.call is not available here')
  }),
  staged('ctx.tools.call gives a copy of the value, or a ToolCallError', async stage => {
    stage.callTool = async (name, args) => {
      if (name === 'echo') return [args]
      throw Object.assign(new Error('no'), { toolName: name, code: 'CALL_DENIED', data: [1] })
    }
    const seen = await stage.run(`const value = await ctx.tools.call('echo')
      const e = await ctx.tools.call('other').catch(e => e)
      return [value, value instanceof Array, e instanceof ToolCallError, e.message, e.toolName, e.code, e.data]`)
    assert.deepEqual(seen, [[{}], true, true, 'no', 'other', 'CALL_DENIED', [1]])
  }),
  staged('a call names the call that it is made for, after an await too, and ends with it', async stage => {
    const made: { from: string | undefined; signal: AbortSignal | undefined }[] = []
    stage.callTool = (_name, _args, { from, signal } = {}) => {
      made.push({ from: from?.callId, signal })
      return from ? new Promise(() => {}) : Promise.resolve(null)
    }
    const tool = await stage.define('async execute() { await ctx.timeout(1); return ctx.tools.call("x") }')
    const controller = new AbortController()
    const outer = execute(tool, {}, controller.signal)
    await until(() => made.length === 1)
    await stage.run('return ctx.tools.call("x")')
    assert.deepEqual(
      made.map(({ from }) => from),
      ['call-1', undefined],
    )
    controller.abort(new Error('gave up'))
    await refuses(outer, 'gave up')
    await until(() => made[0]?.signal?.aborted === true)
  }),
  staged('a call that would wait for its own outer call is refused', async stage => {
    const { signal } = new AbortController()
    stage.callTool = async (_name, args) => {
      await tool.execute(args, { signal, callId: 'call-2', runId: undefined, outerCallIds: ['call-1'] })
      return null
    }
    const tool = await stage.define('execute: () => ctx.tools.call("t")')
    await refuses(execute(tool), 'a cycle of calls that wait for each other: t → t')
  }),
]
