import assert from 'node:assert/strict'
import { format } from 'node:util'
import { runInNewContext } from 'node:vm'
import { build } from 'esbuild'
import type { Projects } from './projects.js'

export const BROWSER_PACKAGES = ['@oda/lossless-json', '@oda/schema-dsl']

/** Bundles the README's examples for a browser, and runs them in a realm that has the language's globals and `console.log`. */
export async function checkBrowserBundles({ alone, examples }: Projects): Promise<void> {
  const shown = examples.filter(({ output }) => output !== undefined)
  assert.notEqual(shown.length, 0, 'no example of the README shows its output')
  for (const { code, output } of shown) {
    const { outputFiles, warnings } = await build({
      stdin: { contents: code, resolveDir: alone },
      bundle: true,
      platform: 'browser',
      format: 'esm',
      write: false,
      logLevel: 'silent',
    })
    assert.deepEqual(warnings, [])
    const lines: string[] = []
    const console = { log: (...values: unknown[]) => lines.push(format(...values)) }
    await runInNewContext(`(async () => { 'use strict'; ${outputFiles[0]?.text}\n})()`, { console })
    assert.equal(lines.join('\n').trimEnd(), output)
  }
}
