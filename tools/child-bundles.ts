import { join } from 'node:path'
import { build } from 'esbuild'
import { replaceFile } from './replace-file.js'
import { root } from './root.js'

/**
 * Scripts that run in a process or thread of their own. Each is one CommonJS file, the quickest thing
 * for Node to start. Its package finds it as `../dist/<file>` from a module at the top of `src` or `dist`.
 */
export const childBundles = [
  { package: 'code-runner', entry: 'src/child/main.ts', file: 'run-child.cjs' },
  { package: 'code-runner', entry: 'src/program/parser-process.ts', file: 'parser-process.cjs' },
  { package: 'confinement', entry: 'src/landlock/launcher.ts', file: 'landlock-launcher.cjs' },
  { package: 'confinement', entry: 'src/caps/watcher.ts', file: 'cap-watcher.cjs' },
  { package: 'half-process', entry: 'src/child/main.ts', file: 'halves-child.cjs' },
  { package: 'half-process', entry: 'src/child/watch.ts', file: 'halves-watch.cjs' },
  // The services in the halves' process look for it beside that script.
  { package: 'half-process', entry: '../services/src/worker/main.ts', file: 'files-worker.cjs' },
  { package: 'services', entry: 'src/worker/main.ts', file: 'files-worker.cjs' },
  { package: 'type-check', entry: 'src/worker/main.ts', file: 'type-check-worker.cjs' },
] as const

/** Packages with a compiled addon, which no bundle can hold. */
export const nativePackages = ['koffi', 'oxc-parser', 'oxc-transform']

/** For a script that starts others. Without comments and spaces, a large one is also quicker to load. */
const findsOwnFiles = {
  define: { 'import.meta.url': 'scriptUrl' },
  banner: { js: `'use strict'; const scriptUrl = require('node:url').pathToFileURL(__filename).href;` },
  minifyWhitespace: true,
  lineLimit: 200,
}

/** Resolves to the paths of the built files. */
export function buildChildBundles(): Promise<string[]> {
  return Promise.all(
    childBundles.map(async bundle => {
      const folder = join(root, 'packages', bundle.package)
      const outfile = join(folder, 'dist', bundle.file)
      const { outputFiles } = await build({
        entryPoints: [join(folder, bundle.entry)],
        absWorkingDir: root,
        outfile,
        bundle: true,
        platform: 'node',
        target: 'node20',
        format: 'cjs',
        conditions: ['@oda/source'],
        external: [...nativePackages, 'typescript'],
        ...(bundle.file === 'halves-child.cjs' && findsOwnFiles),
        write: false,
      })
      for (const output of outputFiles) replaceFile(output.path, output.text)
      return outfile
    }),
  )
}
