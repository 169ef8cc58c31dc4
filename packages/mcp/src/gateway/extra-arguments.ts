import { type Catalog, nearestName } from '@oda/error-catalog'
import { isObject } from '@oda/lossless-json/internal'
import type { Chat } from '@oda/protocol'
import { type ClientNeeds, isAddedByAClient } from './clients.js'

type Args = Record<string, unknown>

/** The arguments that confine a run. It does not start without one that the agent meant to give. */
const CONFINING = ['access', 'timeoutMs']
/** Some models write `null` for each argument that they leave out. */
const ABSENT_IF_NULL = ['access', 'reason', 'description']

/**
 * A call's arguments without those that its client added, and what the agent should be told of that.
 * `run_code` goes ahead without any argument that it does not know; other tools judge their own.
 */
export function withoutExtras(
  chat: Chat,
  call: { readonly name: string; readonly args: Args; readonly client: ClientNeeds },
  catalog: Catalog,
): { args: Args; remarks: string[] } {
  const { name, args, client } = call
  const given = Object.keys(args)
  const isRun = name === 'run_code'
  // With no program there is nothing to run, and the refusal should name what was sent instead.
  const optional = given.filter(key => (isRun ? 'code' in args : client.addedArguments?.includes(key)))
  if (optional.length === 0) return { args, remarks: [] }

  const { properties } = chat.tools().find(tool => tool.name === name)?.inputSchema ?? {}
  const declared = isObject(properties) ? Object.keys(properties) : []
  const missing = isRun ? CONFINING.filter(key => !given.includes(key)) : []
  const extras = new Set(optional.filter(key => !declared.includes(key) && !nearestName(key, missing)))
  const names = [...extras].filter(key => !isAddedByAClient(key))
  const isLeftOut = ([key, value]: [string, unknown]): boolean =>
    extras.has(key) || (isRun && value === null && ABSENT_IF_NULL.includes(key))
  const slips = optional.flatMap(key => {
    const meant = declared.includes(key) ? undefined : nearestName(key, missing)
    return meant ? [catalog.message('GATEWAY_ARGUMENT_MISSPELT', { name: key, meant })] : []
  })
  const ignored =
    names.length > 0 && declared.length > 0
      ? [catalog.message('GATEWAY_ARGUMENTS_IGNORED', { names, declared })]
      : []
  return {
    args: Object.fromEntries(Object.entries(args).filter(entry => !isLeftOut(entry))),
    remarks: [...ignored, ...slips],
  }
}
