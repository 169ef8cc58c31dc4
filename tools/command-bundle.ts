import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type BuildOptions, build, type OutputFile, type Plugin, transform } from 'esbuild'
import { carryCompiler, withCarriedCompiler } from './carried-compiler.js'
import { buildChildBundles, nativePackages } from './child-bundles.js'
import { loadableScript } from './loadable-script.js'
import { buildPageBundles } from './page-bundles.js'
import { replaceFile } from './replace-file.js'
import { root } from './root.js'

/**
 * Modules find their scripts and assets as `../dist/<file>`, so the bundle lies at the top of a folder
 * named `dist`, with a copy of each. It needs nothing else but the native packages.
 */
const folder = join(root, 'packages/cli/dist')
const ENTRY = 'oda.cjs'
const CHUNK = /^oda-.+\.cjs$/
/** A command that is still running loads the chunks of the build that it started from. */
const OLD_CHUNKS_KEPT_MS = 24 * 60 * 60 * 1000

const common = {
  absWorkingDir: root,
  outdir: folder,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  write: false,
} satisfies BuildOptions

/** Nothing in the command asks zod for another language, and the others are a fifth of what every start would load. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup(bundler) {
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js'",
    }))
  },
}

/** Builds every bundle from the sources: child scripts, the console's page, and the `oda` command, which carries the others. */
export async function buildBundles(): Promise<void> {
  const [scripts, assets] = await Promise.all([buildChildBundles(), buildPageBundles(), buildLoader()])
  for (const path of [...scripts, ...assets])
    replaceFile(join(folder, basename(path)), withCarriedCompiler(readFileSync(path, 'utf8')))
  carryCompiler(folder)
  await buildCommand()
  removeOldChunks()
}

async function buildLoader(): Promise<void> {
  const entryPoints = ['packages/util/src/load-compiled.ts']
  const { outputFiles } = await build({ ...common, entryPoints, format: 'cjs' })
  for (const { path, text } of outputFiles) replaceFile(path, text)
}

/** What the sources import late goes into chunks of its own, which esbuild makes only as modules. */
async function buildCommand(): Promise<void> {
  const { outputFiles } = await build({
    ...common,
    entryPoints: ['packages/cli/src/index.ts'],
    entryNames: basename(ENTRY, '.cjs'),
    chunkNames: 'oda-[hash]',
    splitting: true,
    format: 'esm',
    conditions: ['@oda/source'],
    mainFields: ['module', 'main'],
    external: nativePackages,
    // Otherwise `ws` would load these optional packages, unconfined, from any node_modules above the command.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    plugins: [englishOnly],
  })
  // The entry comes last, so that it never names a chunk that is not there yet.
  for (const { path, text } of reachedFromEntry(outputFiles).toReversed()) {
    replaceFile(path, await asScript(text))
    utimesSync(path, new Date(), new Date())
  }
}

/** The entry, then its chunks. esbuild also makes a chunk for an `import()` in code that it has dropped as unused. */
function reachedFromEntry(files: readonly OutputFile[]): OutputFile[] {
  const reached = new Set(files.filter(({ path }) => basename(path) === ENTRY))
  for (const { text } of reached)
    for (const file of files) if (text.includes(basename(file.path))) reached.add(file)
  return [...reached]
}

async function asScript(module: string): Promise<string> {
  const { code } = await transform(module, { format: 'cjs', target: 'node20', ...loadableScript })
  return code
}

function removeOldChunks(): void {
  for (const name of readdirSync(folder).filter(file => CHUNK.test(file))) {
    const lastBuilt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (Date.now() - lastBuilt <= OLD_CHUNKS_KEPT_MS) continue
    for (const path of [join(folder, name), join(folder, 'compiled', name)])
      rmSync(path, { recursive: true, force: true })
  }
}
