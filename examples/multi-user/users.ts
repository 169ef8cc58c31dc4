import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Tool, ToolContext } from '@oda/runtime'
import * as z from 'zod'

const userSchema = z.strictObject({
  /** Also the name of the user's folder. */
  name: z.string().regex(/^[a-z0-9][a-z0-9-]*$/),
  token: z.string().min(16),
  role: z.enum(['customer', 'support']),
})
export type User = Omit<z.infer<typeof userSchema>, 'token'>

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex')

/** Reads the users' file, and gives a function from a token to its user. Your own login goes here. */
export function loadUsers(file: string): (token: string) => User | undefined {
  const users = z.array(userSchema).parse(JSON.parse(readFileSync(file, 'utf8')))
  const byHash = new Map(users.map(({ token, ...user }) => [hashOf(token), user]))
  return token => byHash.get(hashOf(token))
}

const orders: { id: number; owner: string; item: string; refundedBy?: string }[] = []
const itemSchema = z.object({ item: z.string().max(200) })
const idSchema = z.object({ id: z.int() })

type UserTool<Args> = Tool<Args, unknown, Required<ToolContext> & { readonly context: User }>

// Who is calling comes from `context`, which a model cannot set. It is never an argument.
const placeOrder: UserTool<z.infer<typeof itemSchema>> = {
  name: 'place_order',
  description: 'Order an item for the user. Gives the id of the order.',
  inputSchema: itemSchema,
  policy: 'ask',
  execute: ({ item }, { context }) => orders.push({ id: orders.length + 1, owner: context.name, item }),
}

const myOrders: UserTool<unknown> = {
  name: 'my_orders',
  description: "List the user's orders.",
  execute: (_, { context }) => orders.filter(order => order.owner === context.name),
}

const refund: UserTool<z.infer<typeof idSchema>> = {
  name: 'refund',
  description: "Refund any customer's order.",
  inputSchema: idSchema,
  policy: 'ask',
  execute({ id }, { context }) {
    const order = orders[id - 1]
    if (!order) throw new Error(`There is no order ${id}.`)
    order.refundedBy = context.name
  },
}

export const sharedTools = [placeOrder, myOrders]

export const toolsOf = (user: User): Tool[] => (user.role === 'support' ? [refund] : [])
