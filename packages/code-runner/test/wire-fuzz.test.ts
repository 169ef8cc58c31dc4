import { Duplex, PassThrough } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { defaultCatalog } from '@oda/error-catalog'
import { createLosslessJson } from '@oda/lossless-json'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty, damaged, prototypeKeys } from '../../../test/property.js'
import { Connection } from '../src/connection.js'
import { MarkedStream } from '../src/output/marked-stream.js'
import { childFrameSchema } from '../src/wire/frames.js'
import { encodeFrame, FrameBatch, FrameReader } from '../src/wire/framing.js'
import { Pieces } from '../src/wire/pieces.js'
import { weigh } from '../src/wire/weigh.js'

const MARK = '\0\x1e'
const MiB = 1024 * 1024
const chunkSizes = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 })

function chunksOf(bytes, sizes) {
  const chunks = []
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]))
  return chunks
}

function attempt(read) {
  try {
    return { value: read() }
  } catch (error) {
    return { error }
  }
}

/** Compact JSON, written as text so that keys can repeat. */
const { json } = fc.letrec(tie => ({
  key: fc.constantFrom('"a"', '"1"', '""', '"__proto__"', '"é,]"', '"\\"\\\\"', `"${'\\\\k'.repeat(15)}"`),
  json: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(tie('key'), fc.constantFrom('0', '-1.5e3', 'null', 'true')),
    fc.array(tie('json'), { maxLength: 4 }).map(items => `[${items.join()}]`),
    fc
      .array(fc.tuple(tie('key'), tie('json')), { maxLength: 4 })
      .map(members => `{${members.map(member => member.join(':')).join()}}`),
  ),
}))
const nearJson = damaged(
  json,
  fc.constantFrom(...'[]{},:"\\0-e \n\u00a0\ufeff'.split(''), '[1,2]', '"a":', ',,', ',-0', ',1e999'),
)

test('parsing in pieces accepts only what JSON.parse does, and all of it that is compact', () => {
  const verdicts = { true: 0, false: 0 }
  const before = prototypeKeys()
  const holds = (text, pieceBytes) => {
    const bytes = Buffer.from(text)
    const whole = attempt(() => JSON.parse(text))
    const { value, error } = attempt(() => {
      const pieces = new Pieces(bytes, JSON.parse, pieceBytes)
      weigh(bytes, Infinity, pieces)
      const building = pieces.build()
      for (let step = building.next(); ; step = building.next()) if (step.done) return step.value
    })
    verdicts[!error]++
    if (error) expect(error).toBeInstanceOf(SyntaxError)
    if (!error || !/[ \n]/.test(text)) expect(JSON.stringify(value)).toBe(JSON.stringify(whole.value))
  }
  assertProperty(fc.property(nearJson, fc.integer({ min: 1, max: 20 }), holds), { numRuns: 5000 })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(500)
  expect(prototypeKeys()).toEqual(before)
})

/** The host's end of a stream, and all that it has made of it. */
function connect() {
  const stream = new Duplex({ read() {}, write: (_, __, done) => done() })
  const heard = []
  const peer = {
    frame: (frame, body) => heard.push([frame, body.toString('hex')]),
    broken(message) {
      heard.push(message)
      connection.stopListening()
    },
    drained() {},
  }
  const connection = new Connection(stream, peer, { catalog: defaultCatalog, json: createLosslessJson() })
  return { stream, connection, heard }
}

function returned(connection, texts) {
  const value = connection.beginReturned()
  for (const part of texts.slice(0, -1)) value.addPart(part)
  value.addLast(texts.at(-1))
  return value
}

test('a value in parts is read as it is whole, unless a part ends anywhere but between members', async () => {
  const { connection } = connect()
  const verdicts = { true: 0, false: 0 }
  const before = prototypeKeys()
  const read = value => connection.readReturned(value).then(JSON.stringify, error => error.code)
  const holds = async (text, picks, anywhere) => {
    const bytes = Buffer.from(text)
    const commas = [...bytes.keys()].filter(at => bytes[at] === 0x2c).map(at => at + 1)
    const chosen = commas.filter((_, n) => picks[n % picks.length])
    if (anywhere !== null) chosen.push(anywhere % (bytes.length + 1))
    const ends = [...new Set(chosen)].toSorted((a, b) => a - b)
    const value = returned(
      connection,
      [0, ...ends].map((start, n) => bytes.subarray(start, ends[n])),
    )
    const outcome = await read(value)
    const isBetweenMembers = end => /^([^"]|"([^"\\]|\\.)*")*,$/s.test(bytes.toString('latin1', 0, end))
    const whole = await read(returned(connection, [bytes]))
    const isAccepted = outcome !== 'RUN_FRAME_MALFORMED'
    if (ends.length > 0) verdicts[isAccepted]++
    if (isAccepted) expect([value.text(), value.bytes]).toEqual([bytes.toString(), bytes.length])
    if (isAccepted || !/[ \n]/.test(text))
      expect(outcome).toBe(ends.every(isBetweenMembers) ? whole : 'RUN_FRAME_MALFORMED')
  }
  const picks = fc.array(fc.boolean(), { minLength: 1 })
  const texts = fc.oneof(
    nearJson,
    fc.array(json).map(items => `[${items.join()}]`),
  )
  await assertProperty(fc.asyncProperty(texts, picks, fc.option(fc.nat(), { freq: 2 }), holds), {
    numRuns: 3000,
  })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(150)
  expect(prototypeKeys()).toEqual(before)
})

test('a long run of parts in one list or object is read as it is whole, whatever is wrong with one', async () => {
  const { connection } = connect()
  const verdicts = { true: 0, false: 0 }
  const read = texts =>
    connection
      .readReturned(
        returned(
          connection,
          texts.map(text => Buffer.from(text)),
        ),
      )
      .then(JSON.stringify, error => error.code)
  const holds = async (isList, members) => {
    const parts = ['0', '1', ...members].map((member, n) => `${isList ? '' : `"k${n % 4}":`}${member},`)
    const texts = [`{"a":${isList ? '[0,' : '{"b":0,'}`, ...parts, isList ? '0]}' : '"c":0}}']
    const outcome = await read(texts)
    verdicts[outcome !== 'RUN_FRAME_MALFORMED']++
    if (outcome !== 'RUN_FRAME_MALFORMED') expect(outcome).toBe(JSON.stringify(JSON.parse(texts.join(''))))
    else for (const member of members) if ((await read([member])) === outcome) return
    expect(outcome).not.toBe('RUN_FRAME_MALFORMED')
  }
  const members = fc.array(fc.oneof({ weight: 3, arbitrary: json }, nearJson), { maxLength: 5 })
  await assertProperty(fc.asyncProperty(fc.boolean(), members, holds), { numRuns: 1000 })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(100)
})

test.each([
  ['-0,', 'RUN_FRAME_MALFORMED'],
  ['{"a":[1e999]},', 'RUN_FRAME_MALFORMED'],
  [' ,', 'RUN_FRAME_MALFORMED'],
  ['12', 'RUN_FRAME_MALFORMED'],
  [`${'['.repeat(999)}${']'.repeat(999)},`, 'accepted'],
  [`${'['.repeat(1000)}${']'.repeat(1000)},`, 'RUN_VALUE_TOO_HEAVY'],
])('a part amid a run of others is held to the rules, case %#', async (part, expected) => {
  const { connection } = connect()
  const value = returned(
    connection,
    ['[0,', '1,', '2,', part, '3]'].map(text => Buffer.from(text)),
  )
  expect(
    await connection.readReturned(value).then(
      () => 'accepted',
      error => error.code,
    ),
  ).toBe(expected)
})

test('the weight limit holds to the unit over many parts', async () => {
  const { connection } = connect()
  // 4 for the list, 1 for its first comma, and 319 parts of 50,000 leave 49,995.
  const parts = [Buffer.from('[0,'), ...Array(319).fill(Buffer.from('{"a":0,"b":0},'.repeat(5000)))]
  const withCommas = count =>
    connection
      .readReturned(returned(connection, [...parts, Buffer.from('0,'.repeat(count)), Buffer.from('0]')]))
      .then(
        () => 'accepted',
        error => error.code,
      )
  expect([await withCommas(49_995), await withCommas(49_996)]).toEqual(['accepted', 'RUN_VALUE_TOO_HEAVY'])
})

test('a body is the value that JSON.parse gives, or is refused as malformed', async () => {
  const { connection } = connect()
  const holds = async text => {
    const expected = attempt(() =>
      JSON.parse(text, (_, value) => {
        if (Object.is(value, -0) || value === Infinity || value === -Infinity) throw new Error('lossy')
        return value
      }),
    )
    const readers = [
      async body => connection.readArguments(body).value,
      body => connection.readReturned(returned(connection, [body])),
    ]
    for (const read of readers) {
      const outcome = await read(Buffer.from(text)).then(JSON.stringify, error => error.code)
      expect(outcome).toBe(expected.error ? 'RUN_FRAME_MALFORMED' : JSON.stringify(expected.value))
    }
  }
  await assertProperty(fc.asyncProperty(nearJson, holds), { numRuns: 1000 })
})

/** What docs/protocol.md says of a stream, read all at once. */
function framesIn(bytes) {
  if (bytes.length < 8) return []
  const headEnd = 8 + bytes.readUInt32BE(0)
  const end = headEnd + bytes.readUInt32BE(4)
  if (headEnd - 8 > MiB) return [expect.stringContaining('a frame does not start with a valid length')]
  if (end - 8 > 128 * MiB) return [expect.stringContaining(`${end - 8} bytes`)]
  if (end > bytes.length) return []
  const head = attempt(() => JSON.parse(bytes.toString('utf8', 8, headEnd)))
  if (head.error) return [expect.stringContaining('a frame is not JSON')]
  const frame = childFrameSchema.safeParse(head.value).data
  if (!frame) return [expect.stringContaining('a frame is not one that the protocol defines')]
  return [[frame, bytes.toString('hex', headEnd, end)], ...framesIn(bytes.subarray(end))]
}

test('a damaged or random stream gives its whole frames and then names its first fault', async () => {
  const head = fc.constantFrom(
    '{"type":"started","version":1}',
    '{"type":"call","id":1,"global":"tools","path":["é"]}',
    '{"type":"call","id":2,"global":"tools","path":[],"fault":{"path":"a","reason":"b"}}',
    '{"type":"threw","headline":"😀","stack":""}',
    '{"type":"returned"}',
  )
  const odd = damaged(head, fc.constantFrom('"__proto__":{},', '0', '"', ','))
  const frames = fc
    .array(fc.tuple(fc.oneof({ weight: 5, arbitrary: head }, odd), fc.oneof(fc.constant(''), json)))
    .map(all => all.flatMap(frame => [...encodeFrame(...frame)]))
  const noise = fc.array(fc.oneof(fc.constant(0), fc.nat(255)), { maxLength: 24 })
  const holds = async (list, sizes) => {
    const bytes = Buffer.from(list)
    const { stream, connection, heard } = connect()
    for (const chunk of chunksOf(bytes, sizes)) stream.push(chunk)
    stream.push(null)
    await connection.closed
    expect(heard).toEqual(framesIn(bytes))
  }
  const streams = fc.oneof({ weight: 4, arbitrary: damaged(frames, noise) }, noise)
  await assertProperty(fc.asyncProperty(streams, chunkSizes, holds), { numRuns: 1000 })
})

test('batched frames of any size are read back in order, from a buffer that is reused', () => {
  const text = fc
    .tuple(fc.constantFrom('a', 'é', '€', '😀'), fc.oneof(fc.nat(20), fc.nat(6000)))
    .map(([unit, count]) => unit.repeat(count))
  const holds = (frames, size) => {
    const written = []
    const batch = new FrameBatch(bytes => written.push(bytes))
    for (const frame of frames) batch.add(...frame)
    batch.flush()
    const read = []
    const reader = new FrameReader({
      frame: (head, body) => read.push([head, body.toString()]),
      oversized: () => expect.unreachable(),
    })
    const reused = Buffer.alloc(size)
    for (const chunk of chunksOf(Buffer.concat(written), [size]))
      reader.push(reused.subarray(0, chunk.copy(reused)))
    expect(read).toEqual(frames)
  }
  const frames = fc.array(fc.tuple(text, text), { maxLength: 40, size: 'max' })
  assertProperty(fc.property(frames, fc.integer({ min: 100, max: 70_000 }), holds))
})

test('marked output reads the same however it is cut, and neither stream passes a barrier early', async () => {
  const piece = fc.constantFrom('\0', '\x1e', '\0\x1e', '\0\x1e|', '\0\x1el', '!', '|', 'l', '\n', 'é', '😀')
  const output = damaged(
    fc.array(piece, { size: 'medium', maxLength: 30 }).map(pieces => [...Buffer.from(pieces.join(''))]),
    fc.array(fc.nat(255), { maxLength: 2 }),
  ).map(list => Buffer.from(list))
  const meanings = { '\0\x1e|': '<barrier>', '\0\x1el': '<line>', '\0\x1e!': '\0\x1e' }
  const expected = bytes =>
    bytes.toString().replaceAll(new RegExp(`${MARK}[|l!]`, 'g'), mark => meanings[mark])

  const holds = async (outputs, sizes, turns) => {
    const read = ['', '']
    const reached = [0, 0]
    const rounds = []
    const sink = side => {
      const add = text => {
        read[side] += text
        rounds.push(reached[side])
        return true
      }
      return {
        arrived() {},
        text: add,
        mark: character => character === 'l' && add('<line>'),
        barrier: () => add('<barrier>') && reached[side]++,
      }
    }
    const streams = [new PassThrough(), new PassThrough()]
    const first = new MarkedStream(streams[0], sink(0))
    const second = new MarkedStream(streams[1], sink(1), first)
    const unsent = outputs.map(bytes => chunksOf(bytes, sizes))
    for (const side of turns) {
      if (unsent[side].length > 0) streams[side].write(unsent[side].shift())
      await setImmediate()
    }
    for (const [side, stream] of streams.entries()) stream.end(Buffer.concat(unsent[side]))
    await Promise.all([first.drained, second.drained])
    expect(read).toEqual(outputs.map(expected))
    expect(rounds).toEqual(rounds.toSorted((a, b) => a - b))
  }
  const sizes = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 })
  const turns = fc.array(fc.nat(1), { maxLength: 40, size: 'max' })
  await assertProperty(fc.asyncProperty(fc.tuple(output, output), sizes, turns, holds), { numRuns: 1000 })
})
