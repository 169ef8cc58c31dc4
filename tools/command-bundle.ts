import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type BuildOptions, build } from 'esbuild'
import { buildChildBundles, nativePackages } from './child-bundles.js'
import { buildPageBundles } from './page-bundles.js'
import { replaceFile } from './replace-file.js'
import { root } from './root.js'

/**
 * Modules find their scripts and assets as `../dist/<file>`, so the bundle lies at the top of a folder
 * named `dist`, with a copy of each. It needs nothing else but the native packages.
 */
const folder = join(root, 'packages/cli/dist')

/** Builds every bundle from the sources: child scripts, the console's page, and the `oda` command, which carries the others. */
export async function buildBundles(): Promise<void> {
  const [scripts, assets] = await Promise.all([
    buildChildBundles(),
    buildPageBundles(),
    buildCommand(),
    bundle('load-compiled.ts', 'load-compiled.cjs'),
  ])
  for (const path of [...scripts, ...assets])
    replaceFile(join(folder, basename(path)), readFileSync(path, 'utf8'))
}

/**
 * The command is one script, since Node 20 can keep the compiled code of a script but not of a module.
 * Its value is the function that `loadCompiled` calls. What the sources import late is still evaluated late.
 */
function buildCommand(): Promise<void> {
  return bundle('index.ts', 'oda.cjs', {
    banner: {
      js: `(function (module, require, __filename) { 'use strict';
const bundleUrl = require('node:url').pathToFileURL(__filename).href;`,
    },
    footer: { js: '})' },
    // A script has neither `import()` nor `import.meta`.
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl' },
    // Without comments the text is ASCII, which is quicker to decode and takes half the memory.
    minifyWhitespace: true,
    lineLimit: 200,
  })
}

async function bundle(entry: string, file: string, options: BuildOptions = {}): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [join('packages/cli/src', entry)],
    outfile: join(folder, file),
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    conditions: ['@oda/source'],
    mainFields: ['module', 'main'],
    external: nativePackages,
    ...options,
    write: false,
  })
  for (const { path, text } of outputFiles) replaceFile(path, text)
}
