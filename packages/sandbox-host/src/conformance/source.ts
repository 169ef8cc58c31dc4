import assert from 'node:assert/strict'
import { type Case, refuses, type Stage, staged } from './stage.js'

const UNAVAILABLE = 'is not available in the dynamic package sandbox'

async function check(stage: Stage, source: string, half: 'host' | 'browser' = 'host'): Promise<void> {
  await stage.host.check(source, half)
}

export const sourceCases: Case[] = [
  staged('a parse failure names the half, shows the place and teaches the format', async stage => {
    for (const half of ['host', 'browser'] as const) {
      await refuses(
        check(stage, 'const a = 1\r\nconst n: number = 2', half),
        `dynamic package "${half}" failed to parse`,
        'line 2',
        'const n: number = 2',
        'The sandbox runs plain JavaScript, not TypeScript.',
        'the code runs as the body of an async function, so a trailing }); can close a call that was never opened',
      )
    }
  }),
  staged('no text closes the function whose body the half is', async stage => {
    for (const source of [
      'return () => {}\n});',
      '}); (async function () {',
      '}, async function () {',
      '/*',
    ]) {
      await refuses(check(stage, source), 'failed to parse')
      await refuses(stage.start(source), 'failed to parse')
    }
  }),
  staged('checking runs nothing, and accepts a file as people save it', async stage => {
    await check(stage, 'throw new Error("ran")')
    await stage.start('\uFEFF#!/usr/bin/env node\r\nawait 1\r\nconsole.log("up")\r\nreturn () => {} // end')
    assert.deepEqual(stage.logs, ['up'])
  }),
  staged('a source that is too large or too deep is refused', async stage => {
    await refuses(check(stage, `//${'é'.repeat(2 * 1024 * 1024)}`), '4 MiB')
    await refuses(check(stage, `${'['.repeat(200_000)}${']'.repeat(200_000)}`), 'failed to parse')
  }),
  staged('withheld functions refuse, and point to where the work belongs', async stage => {
    await refuses(
      stage.start('require("fs")'),
      `require ${UNAVAILABLE} — Node modules are unavailable.`,
      "inject: ['fs'] for files, ['web'] for HTTP and ['bash'] for processes",
    )
    for (const name of ['Timeout', 'Interval', 'Immediate'].flatMap(kind => [`set${kind}`, `clear${kind}`])) {
      await refuses(
        stage.start(`${name}(() => {})`),
        `${name} ${UNAVAILABLE} — Node timers are unavailable.`,
        "declare inject: ['timer'] on your plugin and call ctx.timeout or ctx.interval",
      )
    }
    await refuses(
      stage.start('fetch("x")'),
      `fetch ${UNAVAILABLE}`,
      "declare inject: ['web'] and call ctx.web",
    )
    await refuses(stage.start('new WebSocket("x")'), `WebSocket ${UNAVAILABLE}`, "['web']")
    await refuses(stage.start('await import /**/ ("node:fs")'), `import() ${UNAVAILABLE}`, "['fs']")
    await refuses(check(stage, 'import fs from "fs"'), 'failed to parse', "inject: ['fs']")
  }),
  staged('the word import is left alone where it imports nothing', async stage => {
    const body = 'const o = { import(n) { return n } }; return [o.import(1), "import(", Object.keys(o)]'
    assert.deepEqual(await stage.run(body), [1, 'import(', ['import']])
  }),
  staged('globals are isolated, sloppy and free to be redeclared', async stage => {
    await stage.start(
      'leak = 1; Array.prototype.leak = URL.prototype.leak = 1; const fetch = 1, harness = 2; return () => {}',
    )
    const seen = await stage.run(
      'return [typeof leak, typeof [].leak, typeof URL.prototype.leak, typeof process, typeof Buffer]',
    )
    assert.deepEqual(seen, Array(5).fill('undefined'))
    assert.ok(!('leak' in globalThis || 'leak' in [] || 'leak' in URL.prototype))
  }),
  staged('the encoding helpers work', async stage => {
    const seen = await stage.run(`const bytes = new TextEncoder().encode('é')
      return [btoa('é'), btoa('✓'), atob('6Q=='), bytes instanceof Uint8Array, new TextDecoder().decode(bytes)]`)
    assert.deepEqual(seen, ['6Q==', '4pyT', 'é', true, 'é'])
  }),
  staged('console output goes to the log, with its level', async stage => {
    await stage.apply(
      'console.log("%d items", 2, { a: [1] }); console.warn("w"); console.error("e"); console.count()',
    )
    assert.deepEqual(stage.logs, ['2 items { a: [ 1 ] }', 'warn: w', 'error: e', 'default: 1'])
  }),
]
