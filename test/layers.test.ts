import { expect, test } from 'vitest'
import { checkLayers } from '../tools/layers/check.js'
import { tempFolder } from './temp-folder.js'

const manifest = JSON.stringify({
  dependencies: { '@oda/protocol': '*', zod: '*' },
  devDependencies: { tsx: '*' },
})
const checkChat = source =>
  checkLayers(tempFolder({ 'packages/chat/package.json': manifest, 'packages/chat/src/deep/a.ts': source }))

test('imports from below, from dependencies, from Node and from the package itself pass', () => {
  const source = `import '@oda/protocol'; import 'zod/mini'; import 'node:fs'; import '../b.js'
    // import '@oda/cli'
    const text = "import '@oda/cli'"`
  expect(checkChat(source)).toEqual([])
})

test.each([
  [`import '@oda/runtime'`, '@oda/runtime is not in a layer below chat'],
  [`import type { A } from '@oda/code-runner'`, '@oda/code-runner is not in a layer below chat'],
  [`export * from '@oda/cli/x'`, '@oda/cli/x is not in a layer below chat'],
  [`export { a } from '@oda/cli'`, '@oda/cli is not in a layer below chat'],
  ['await import(`@oda/mcp`)', '@oda/mcp is not in a layer below chat'],
  [`type A = import('@oda/mcp').A`, '@oda/mcp is not in a layer below chat'],
  [`import '../../../protocol/src/index.js'`, '../../../protocol/src/index.js is outside the package'],
  [`import '@oda/schema-dsl'`, '@oda/schema-dsl is not a dependency in package.json'],
  [`require('tsx')`, 'tsx is not a dependency in package.json'],
])('%s is caught', (source, problem) => {
  expect(checkChat(`\n${source}`)).toEqual([`packages/chat/src/deep/a.ts:2: ${problem}`])
})

test('a dependency on a higher layer, and a package in no layer, are caught', () => {
  const root = tempFolder({
    'packages/lossless-json/package.json': manifest,
    'packages/new/package.json': '{}',
  })
  expect(checkLayers(root)).toEqual([
    'packages/lossless-json/package.json: @oda/protocol is not in a layer below lossless-json',
    'packages/new is in no layer; add it to tools/layers/layers.ts',
  ])
})
