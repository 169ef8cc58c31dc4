import { formFields } from '@oda/protocol'
import { expect, test } from 'vitest'
import { fillIn } from '../src/terminal/form.js'

const fields = formFields({
  properties: {
    name: { type: 'string', title: 'Name', description: 'Yours\u001b[2J' },
    count: { type: 'integer', default: 2 },
    price: { type: 'number' },
    gift: { type: 'boolean' },
    size: {
      type: 'string',
      oneOf: [
        { const: 's', title: 'Small' },
        { const: 'l', title: 'Large' },
      ],
    },
    extras: { type: 'array', items: { enum: ['a', 'b', 'c'] } },
  },
  required: ['name'],
})

test('a form on the terminal asks again until each field fits, and leaves out what is left empty', async () => {
  const typed = ['', 'Sales', '1.5', '', '', 'maybe', 'n', '3', '2', '1, 3']
  const labels = []
  const content = await fillIn(fields, async label => labels.push(label) && typed.shift())
  expect(content).toEqual({ name: 'Sales', count: 2, gift: false, size: 'l', extras: ['a', 'c'] })
  expect(labels.slice(0, 2)).toEqual([
    '  │ Name: Yours\\u001b[2J\n  (required): ',
    '  That does not fit. Again: ',
  ])
  expect(labels).toContain('  │ size\n  │ 1. Small\n  │ 2. Large\n  (a number from the list; optional): ')
})

test('a form whose typing ends has no content', async () => {
  expect(await fillIn(fields, async () => undefined)).toBeUndefined()
})
