import { join } from 'node:path'
import { type BuildOptions, build } from 'esbuild'
import { loadableScript } from './loadable-script.js'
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
  { package: 'half-process', entry: 'src/child/serve.ts', file: 'halves-serve.cjs' },
  { package: 'half-process', entry: 'src/child/watch.ts', file: 'halves-watch.cjs' },
  // The services in the halves' process look for it beside that script.
  { package: 'half-process', entry: '../services/src/worker/main.ts', file: 'files-worker.cjs' },
  { package: 'services', entry: 'src/worker/main.ts', file: 'files-worker.cjs' },
  { package: 'type-check', entry: 'src/worker/main.ts', file: 'type-check-worker.cjs' },
] as const

/** Packages with a compiled addon, which no bundle can hold. */
export const nativePackages = ['koffi', 'oxc-parser', 'oxc-transform']

/** Most of the halves' script by size, and seldom used. Each gets a file of its own, which a start need not parse. */
const lateLibraries = [
  { name: 'undici', usedBy: 'services' },
  { name: 'iconv-lite', usedBy: 'services' },
  { name: 're2js', usedBy: 'schema-dsl' },
].map(library => ({ ...library, file: `halves-${library.name}.cjs` }))

const { banner, footer } = loadableScript
const loadedCompiled = {
  ...loadableScript,
  banner: { js: banner },
  footer: { js: footer },
} satisfies BuildOptions

const withLateLibraries = {
  ...loadedCompiled,
  plugins: [
    {
      name: 'late-libraries',
      setup(bundler) {
        for (const { name, file } of lateLibraries)
          bundler.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({
            path: `./${file}`,
            external: true,
          }))
      },
    },
  ],
} satisfies BuildOptions

async function buildScript(inPackage: string, file: string, options: BuildOptions): Promise<string> {
  const outfile = join(root, 'packages', inPackage, 'dist', file)
  const { outputFiles } = await build({
    absWorkingDir: root,
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    conditions: ['@oda/source'],
    external: [...nativePackages, 'typescript'],
    ...options,
    write: false,
  })
  for (const output of outputFiles) replaceFile(output.path, output.text)
  return outfile
}

/** Resolves to the paths of the built files. */
export function buildChildBundles(): Promise<string[]> {
  return Promise.all([
    ...childBundles.map(bundle =>
      buildScript(bundle.package, bundle.file, {
        entryPoints: [join(root, 'packages', bundle.package, bundle.entry)],
        ...(bundle.file === 'halves-serve.cjs' && withLateLibraries),
      }),
    ),
    ...lateLibraries.map(({ name, usedBy, file }) =>
      buildScript('half-process', file, {
        stdin: {
          contents: `module.exports = require('${name}')`,
          resolveDir: join(root, 'packages', usedBy),
        },
        ...loadedCompiled,
      }),
    ),
  ])
}
