import { createCatalog } from '@oda/error-catalog'
import { conformance as catalogCases } from '@oda/error-catalog/conformance'
import { createLosslessJson } from '@oda/lossless-json'
import { conformance as jsonCases } from '@oda/lossless-json/conformance'
import { createSchemas } from '@oda/schema-dsl'
import { conformance as schemaCases } from '@oda/schema-dsl/conformance'
import { describe } from 'vitest'
import { catches } from './catches.js'

function remembering(work) {
  const known = new Map()
  return (...args) => {
    if (!known.has(args[0])) known.set(args[0], work(...args))
    return known.get(args[0])
  }
}

describe('of catalogs', () => {
  catches(catalogCases, () => createCatalog(), [
    [
      'lacks the words of one family of codes',
      'every code has a message',
      sound => ({
        message: (code, params) => (code.startsWith('FS_') ? undefined : sound.message(code, params)),
      }),
    ],
    [
      'gives the code in place of a sentence',
      'a message names the facts that the standard one names',
      () => ({ message: code => code }),
    ],
    [
      'remembers each message by its code',
      'a message is made anew from the facts of each call',
      sound => ({ message: remembering((code, params) => sound.message(code, params)) }),
    ],
    [
      'misspells a parameter',
      'a message shows no fact that it failed to put into words',
      () =>
        createCatalog({ RUN_FAILED: { message: facts => `${facts.kind} ${facts.message} ${facts.place}` } }),
    ],
    ['translates no fixes', 'every code has a fix', () => ({ fix: () => '' })],
    [
      'uses up a list while wording it',
      'wording a message leaves its facts unchanged',
      () =>
        createCatalog({
          SANDBOX_UNAVAILABLE: { message: ({ mode, reasons }) => `${mode}: ${reasons.pop()}` },
        }),
    ],
  ])
})

describe('of JSON layers', () => {
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value

  catches(jsonCases, createLosslessJson, [
    [
      'encodes without checking',
      'NaN is refused with its path',
      () => ({ encodeJson: value => JSON.stringify(value) }),
    ],
    [
      'clones with structuredClone',
      'a Map is refused with its path',
      () => ({ cloneJson: value => structuredClone(value) }),
    ],
    [
      'checks a copy, not the value',
      'a getter is refused without being run',
      sound => ({ checkJson: value => sound.checkJson(structuredClone(value)) }),
    ],
    [
      'gives no path',
      'a gap is refused with its path',
      sound => ({ checkJson: value => ({ ...sound.checkJson(value), path: '' }) }),
    ],
    [
      'clones by assignment',
      'a __proto__ key stays data',
      sound => ({ cloneJson: value => Object.assign({}, sound.cloneJson(value)) }),
    ],
    [
      'sorts keys',
      'keys keep their order, and numbers every digit',
      sound => ({ encodeJson: value => JSON.stringify(sound.cloneJson(value), sorted) }),
    ],
    [
      'clones only the top level',
      'a clone shares nothing with its original, which can still be changed',
      () => ({ cloneJson: value => ({ ...value }) }),
    ],
    [
      'remembers its verdict on an object',
      'a value is checked anew each time',
      sound => ({ checkJson: remembering(value => sound.checkJson(value)) }),
    ],
    ['ignores its catalog', 'a refusal is worded by the given catalog', () => createLosslessJson()],
  ])
})

describe('of schema layers', () => {
  catches(schemaCases, createSchemas, [
    [
      'skips a keyword that it does not know',
      'a bound is refused, by rule and path',
      sound => ({ compileSchema: ({ type }) => sound.compileSchema({ type }) }),
    ],
    [
      'takes an integer for any number',
      'integer accepts its own values and no others',
      sound => ({ compileSchema: node => sound.compileSchema({ ...node, type: 'number' }) }),
    ],
    [
      'leaves every object open',
      'a closed object accepts its own values and no others',
      sound => ({ compileSchema: node => sound.compileSchema({ ...node, additionalProperties: true }) }),
    ],
    [
      'publishes the node itself as its JSON Schema',
      'changing a node after compiling changes nothing',
      sound => ({ compileSchema: node => ({ ...sound.compileSchema(node), jsonSchema: node }) }),
    ],
    [
      'fills in defaults',
      'an adopted JSON Schema neither fills in defaults nor coerces',
      sound => ({
        adopt(schema, side) {
          const defaults = Object.entries(schema.properties).map(([name, node]) => [name, node.default])
          const check = value =>
            sound.adopt(schema, side).check({ ...Object.fromEntries(defaults), ...value })
          return { jsonSchema: schema, check }
        },
      }),
    ],
    [
      'ignores the side',
      'the side picks the JSON Schema of a Standard Schema that transforms',
      sound => ({ adopt: schema => sound.adopt(schema, 'input') }),
    ],
    [
      'declares one tool of each namespace',
      'declarations leave out no tool, under a shared namespace or none',
      sound => ({
        declareTools: tools =>
          sound.declareTools([...new Map(tools.map(tool => [tool.path[0], tool])).values()]),
      }),
    ],
    ['ignores its catalog', 'refusals and violations are worded by the given catalog', () => createSchemas()],
  ])
})
