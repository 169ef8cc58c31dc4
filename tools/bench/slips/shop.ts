import type { JsonSchema, Tool } from '@oda/protocol'
import type { Oda } from '@oda/runtime'

const takes = (properties: Record<string, JsonSchema>, required = Object.keys(properties)): JsonSchema => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})
const text = { type: 'string' }
const integer = { type: 'integer' }

const ORDERS = [
  { id: 1, total_cents: 1200, coupon: 'spring', customer: { email: 'A@example.org' } },
  { id: 2, total_cents: 800, coupon: null, customer: { email: 'B@example.org' } },
]

/** Adds two servers' tools, most of which declare no result, as most real ones do. Returns the list of their effects. */
export function addShop(oda: Oda): string[] {
  const effects: string[] = []
  const reads = (name: string, inputSchema: JsonSchema, execute: Tool['execute']): Tool => ({
    name,
    description: name,
    annotations: { readOnlyHint: true },
    inputSchema,
    execute,
  })
  const acts = (name: string, inputSchema: JsonSchema, key: string): Tool => ({
    name,
    description: name,
    inputSchema,
    execute: () => ({ [key]: `${name}-${effects.push(name)}` }),
  })
  const shop: Tool[] = [
    reads('list_orders', takes({ status: { enum: ['paid', 'refunded'] } }, []), () => ({
      orders: ORDERS,
      next_cursor: null,
    })),
    reads('get-order', takes({ order_id: integer }), () => ORDERS[0]),
    reads('stock', takes({}), () => ({ 'SKU-1001': { on_hand: 3 }, 'SKU-1002': { on_hand: 4 } })),
    reads('report', takes({}), () => 'orders: 2\nrefunds: 0'),
    reads('export_orders', takes({ year: integer }), (args, { signal }) =>
      (args as { year: number }).year > 2000
        ? 2
        : new Promise(resolve => signal.addEventListener('abort', () => resolve(0))),
    ),
    {
      ...reads('totals', takes({}), () => ({ gross_cents: 2000 })),
      outputSchema: takes({ gross_cents: integer }),
    },
    acts('charge', takes({ amount_cents: integer, currency: { enum: ['eur', 'usd'] } }), 'receipt_id'),
  ]
  oda.addTools(shop, { namespace: 'shop' })
  oda.addTools([acts('send', takes({ recipient: text, subject: text }), 'message_id')], { namespace: 'mail' })
  return effects
}
