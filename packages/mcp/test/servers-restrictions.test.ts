import { expect, test } from 'vitest'
import { connect, scripted } from './servers/support.js'

test('a server whose config cannot be used says why, in its status and to every call, and spares the others', async () => {
  const problem = 'the variable TOKEN is not set'
  const { servers, chat, run } = await connect(
    { s: scripted({ tools: ['ping'] }).config },
    { unavailableServers: [{ name: 'my-tracker', problem }] },
  )
  expect(await servers.settled()).toEqual([
    { name: 's', tools: 1 },
    { name: 'my-tracker', tools: 0, problem },
  ])
  const message =
    'the MCP server "my-tracker" is not available until the user corrects its config and restarts Oda: the variable TOKEN is not set'
  expect((await chat.call('my-tracker.find', {})).text).toBe(`Error: ${message}`)
  const { value } = await run(
    'return [await tools.s.ping(), await tools.my_tracker.find().catch(e => e.message)]',
  )
  expect(value.value).toEqual(['ping', message])
  await servers.close()
  expect((await chat.call('my-tracker.find', {})).code).toBe('TOOL_UNKNOWN')
})
