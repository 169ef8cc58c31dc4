import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { checkChildFrame, childFrameSchema } from '../src/wire/frames.js'
import { encodeFrame, FrameReader } from '../src/wire/framing.js'
import { Pieces } from '../src/wire/pieces.js'
import { weigh, weighParsed } from '../src/wire/weigh.js'

const settings = { seed: 2, numRuns: 500 }

test('the hand-written check of a call agrees with the schema', () => {
  const call = fc.record({
    type: fc.constant('call'),
    id: fc.integer({ min: -1, max: 5 }),
    global: fc.string(),
    path: fc.array(fc.string()),
  })
  const change = fc.dictionary(
    fc.constantFrom('type', 'id', 'global', 'path', 'omitted', 'omittedBytes', 'fault', 'other'),
    fc.oneof(fc.jsonValue(), fc.constantFrom(1.5, 2 ** 53, [1], ['a'])),
    { maxKeys: 1 },
  )
  const head = fc.oneof(
    fc.jsonValue(),
    fc.tuple(call, change).map(([a, b]) => ({ ...a, ...b })),
  )
  assertProperty(
    fc.property(head, value => {
      expect(checkChildFrame(value)).toEqual(childFrameSchema.safeParse(value).data)
    }),
    settings,
  )
})

test('frames are read back however the stream is cut', () => {
  const text = fc.string({ unit: 'grapheme' })
  assertProperty(
    fc.property(fc.array(fc.tuple(text, text)), fc.integer({ min: 1, max: 40 }), (frames, size) => {
      const read: string[][] = []
      const reader = new FrameReader({
        frame: (head, body) => read.push([head, body.toString()]),
        oversized: () => expect.unreachable(),
      })
      const bytes = Buffer.concat(frames.map(([head, body]) => encodeFrame(head, body)))
      for (let at = 0; at < bytes.length; at += size) reader.push(bytes.subarray(at, at + size))
      expect(read).toEqual(frames)
    }),
    settings,
  )
})

test('what a string holds adds nothing to the weight of a value', () => {
  const text = fc.string({ unit: fc.constantFrom('\\', '"', '[', ',', 'a'), maxLength: 150, size: 'max' })
  assertProperty(
    fc.property(text, text, (a, b) => weigh(Buffer.from(JSON.stringify([a, [b], []])), 100) === 14),
    settings,
  )
})

test('a parsed value weighs what its text does, and is too deep at the same depth', () => {
  const holds = (value, depth) => {
    const text = JSON.stringify(value)
    expect(weighParsed(JSON.parse(text), depth)).toBe(
      weigh(Buffer.from(text), Infinity, undefined, { weight: 0, depth }),
    )
  }
  assertProperty(fc.property(fc.jsonValue(), fc.constantFrom(0, 997, 998, 999, 1000), holds), settings)
})

function inPieces(text: string, pieceBytes: number) {
  const pieces = new Pieces(Buffer.from(text), JSON.parse, pieceBytes)
  weigh(Buffer.from(text), Infinity, pieces)
  for (const building = pieces.build(); ; ) {
    const step = building.next()
    if (step.done) return step.value
  }
}

test('a value parsed in pieces is the value parsed whole', () => {
  assertProperty(
    fc.property(
      fc.array(fc.jsonValue({ depthSize: 'large' })),
      fc.integer({ min: 1, max: 60 }),
      (list, size) => {
        const text = `{"a":1,"__proto__":${JSON.stringify(list)},"b":[[1,2],{"c":[3,4]}]}`
        expect(JSON.stringify(inPieces(text, size))).toBe(JSON.stringify(JSON.parse(text)))
      },
    ),
    settings,
  )
})

test.each(['[1,2,]', '[1,,2]', '[1,2}', '[[1,2]3]', '[3[1,2]]', '[[1,2],]', '[1,2]3', '[1,2', '{"a"[1,2]}'])(
  'parsing in pieces refuses %s',
  text => expect(() => inPieces(text, 1)).toThrow(SyntaxError),
)
