import type { Json } from '@oda/lossless-json'

/** A mistake that models often make, and the program that a model writes next. */
export interface Slip {
  readonly name: string
  readonly program: string
  readonly corrected: string
  /** What the corrected program returns. */
  readonly value: Json
  /** What the first result must say, besides the names that only the corrected program has. */
  readonly needs?: readonly string[]
  /** The calls with an effect that the two programs make between them. */
  readonly effects?: readonly string[]
  readonly timeoutMs?: number
}

/** The same program with each mistake replaced. */
function mended(
  program: string,
  ...changes: [wrong: string, right: string][]
): Pick<Slip, 'program' | 'corrected'> {
  return {
    program,
    corrected: changes.reduce((text, [wrong, right]) => text.replace(wrong, () => right), program),
  }
}

const CHARGE = 'await tools.shop.charge({ amount_cents: 500, currency: "eur" })'

/** The workspace of every slip. */
export const FILES: Readonly<Record<string, string>> = {
  'notes.txt': 'one\ntwo\n',
  'lib.ts':
    'export async function count(): Promise<number> {\n  return (await tools.shop.list_orders()).rows.length\n}\n',
}

const resultSlips: Slip[] = [
  {
    name: 'An object taken for a list',
    ...mended('const rows = await tools.shop.list_orders()\nreturn rows.map(row => row.id)', [
      'rows.map',
      'rows.orders.map',
    ]),
    value: [1, 2],
  },
  {
    name: 'A guessed field, returned',
    ...mended('const order = await tools.shop.get_order({ order_id: 1 })\nreturn { sum: order.total }', [
      '.total',
      '.total_cents',
    ]),
    value: { sum: 1200 },
  },
  {
    name: 'A guessed field, as the whole value',
    ...mended('return (await tools.shop.get_order({ order_id: 1 })).total', ['.total', '.total_cents']),
    value: 1200,
  },
  {
    name: 'A field that lies deeper',
    ...mended('const order = await tools.shop.get_order({ order_id: 1 })\nreturn order.email.toLowerCase()', [
      '.email',
      '.customer.email',
    ]),
    value: 'a@example.org',
  },
  {
    name: 'Guessed names for a page',
    ...mended('const { items, next } = await tools.shop.list_orders()\nreturn [items.length, next]', [
      '{ items, next }',
      '{ orders: items, next_cursor: next }',
    ]),
    value: [2, null],
  },
  {
    name: '`JSON.parse` of an object',
    program: 'return JSON.parse(await tools.shop.list_orders()).length',
    corrected: 'return (await tools.shop.list_orders()).orders.length',
    value: 2,
  },
  {
    name: 'Text taken for a result block',
    ...mended('return (await tools.shop.report()).content[0].text.length', ['.content[0].text', '']),
    needs: ['): string'],
    value: 20,
  },
  {
    name: 'A map taken for a list',
    program: 'return (await tools.shop.stock()).map(item => item.count)',
    corrected: 'return Object.values(await tools.shop.stock()).map(item => item.on_hand)',
    needs: ['[key: string]'],
    value: [3, 4],
  },
  {
    name: 'A field that can be null',
    ...mended('return (await tools.shop.list_orders()).orders.map(order => order.coupon.length)', [
      '.length',
      '?.length ?? 0',
    ]),
    needs: ['coupon: string | null'],
    value: [6, 0],
  },
  {
    name: 'A guess inside an imported file',
    program: 'import { count } from "./lib.ts"\nreturn count()',
    corrected: 'return (await tools.shop.list_orders()).orders.length',
    needs: ['lib.ts:2:'],
    value: 2,
  },
]

const effectSlips: Slip[] = [
  {
    name: 'A failure after a charge',
    program: `const paid = ${CHARGE}\nreturn paid.receipt.id`,
    corrected: 'return (await tools.call_result({ runId: "run-1", callId: "call-2" })).receipt_id',
    needs: ['not read-only'],
    effects: ['charge'],
    value: 'charge-1',
  },
  {
    name: 'A failure after two mails',
    program:
      'const sent = []\nfor (const recipient of ["a", "b"]) sent.push(await tools.mail.send({ recipient, subject: "Hi" }))\nreturn sent.map(mail => mail.id)',
    corrected:
      'const sent = []\nfor (const callId of ["call-2", "call-3"]) sent.push(await tools.call_result({ runId: "run-1", callId }))\nreturn sent.map(mail => mail.message_id)',
    effects: ['send', 'send'],
    value: ['send-1', 'send-2'],
  },
  {
    name: 'One call of several never ends',
    ...mended('return Promise.all([2025, 1925].map(year => tools.shop.export_orders({ year })))', [
      ', 1925',
      '',
    ]),
    needs: ['shop.export_orders({"year":1925})'],
    timeoutMs: 2000,
    value: [2],
  },
]

const toolSlips: Slip[] = [
  {
    name: 'Two misspelt tools',
    ...mended(
      'await tools.shop.list_order()\nreturn tools.shop.reprot()',
      ['list_order', 'list_orders'],
      ['reprot', 'report'],
    ),
    value: 'orders: 2\nrefunds: 0',
  },
  {
    name: 'Guessed arguments in two calls',
    ...mended(
      'await tools.shop.get_order({ id: 1 })\nreturn tools.mail.send({ to: "a", subject: "Hi" })',
      ['id:', 'order_id:'],
      ['to:', 'recipient:'],
    ),
    effects: ['send'],
    value: { message_id: 'send-1' },
  },
  {
    name: 'Two values that are not allowed',
    ...mended(
      'await tools.shop.list_orders({ status: "open" })\nreturn tools.shop.charge({ amount_cents: 5, currency: "EUR" })',
      ['open', 'paid'],
      ['EUR', 'eur'],
    ),
    effects: ['charge'],
    value: { receipt_id: 'charge-1' },
  },
  {
    name: 'A wrong type, then a missing argument',
    ...mended(
      'await tools.shop.get_order({ order_id: "1" })\nreturn tools.mail.send({ recipient: "1" })',
      ['"1"', '1'],
      ['"1" })', '"1", subject: "1" })'],
    ),
    effects: ['send'],
    value: { message_id: 'send-1' },
  },
  {
    name: 'A wrong argument, then a field that is not declared',
    ...mended(
      'const text = await tools.read_file({ file: "notes.txt" })\nconst totals = await tools.shop.totals()\nreturn totals.gross + text.length',
      ['file:', 'path:'],
      ['.gross', '.gross_cents'],
    ),
    value: 2008,
  },
  {
    name: 'A missing `await`',
    ...mended('const text = tools.read_file({ path: "notes.txt" })\nreturn text.split("\\n").length', [
      '= tools',
      '= await tools',
    ]),
    value: 3,
  },
]

const spellingSlips: Slip[] = [
  {
    name: 'A last expression with no `return`',
    ...mended('const { orders } = await tools.shop.list_orders()\norders.length', [
      '\norders',
      '\nreturn orders',
    ]),
    value: 2,
  },
  {
    name: 'A last call with no `return`',
    ...mended('await tools.read_file({ path: "notes.txt" })', ['await', 'return await']),
    value: 'one\ntwo\n',
  },
  {
    name: "A shell's default value in backticks",
    ...mended('return (await tools.bash({ command: `echo ${PORT:-80}` })).stdout', ['${', '\\${']),
    needs: ['\\${PORT:-80}'],
    value: '80\n',
  },
  {
    name: "A shell's variable in backticks",
    ...mended('return (await tools.bash({ command: `N=1; echo ${N}` })).stdout', ['${', '\\${']),
    needs: ['\\${N}'],
    value: '1\n',
  },
  {
    name: 'A server without `tools.`',
    ...mended('return (await shop.totals()).gross_cents', ['shop', 'tools.shop']),
    value: 2000,
  },
  {
    name: 'A tool without `tools.`',
    ...mended('return read_file({ path: "notes.txt" })', ['read_file', 'tools.read_file']),
    value: 'one\ntwo\n',
  },
]

export const SLIPS: readonly Slip[] = [...resultSlips, ...effectSlips, ...toolSlips, ...spellingSlips]
