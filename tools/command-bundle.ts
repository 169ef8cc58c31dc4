import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build } from 'esbuild'
import { buildChildBundles, nativePackages } from './child-bundles.js'
import { buildPageBundles } from './page-bundles.js'
import { replaceFile } from './replace-file.js'
import { root } from './root.js'

/**
 * Modules find their scripts and assets as `../dist/<file>`, so the bundle lies at the top of a folder
 * named `dist`, with a copy of each. It needs nothing else but the native packages.
 */
const folder = join(root, 'packages/cli/dist')
const ENTRY = 'oda.js'
const CHUNK = /^oda-.+\.js$/
/** A command that is still running loads the chunks of the build that it started from. */
const OLD_CHUNKS_KEPT_MS = 24 * 60 * 60 * 1000

/** Bundled CommonJS packages require Node's own modules. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url)`

/** Builds every bundle from the sources: child scripts, the console's page, and the `oda` command, which carries the others. */
export async function buildBundles(): Promise<void> {
  const [scripts, assets, { outputFiles }] = await Promise.all([
    buildChildBundles(),
    buildPageBundles(),
    build({
      absWorkingDir: root,
      entryPoints: ['packages/cli/src/index.ts'],
      outdir: folder,
      entryNames: basename(ENTRY, '.js'),
      chunkNames: 'oda-[hash]',
      bundle: true,
      splitting: true,
      platform: 'node',
      target: 'node20',
      format: 'esm',
      conditions: ['@oda/source'],
      mainFields: ['module', 'main'],
      external: nativePackages,
      banner: { js: REQUIRE },
      write: false,
    }),
  ])
  for (const path of [...scripts, ...assets])
    replaceFile(join(folder, basename(path)), readFileSync(path, 'utf8'))
  // The entry comes last, so that it never names a chunk that is not there yet.
  const isEntry = ({ path }: { path: string }): number => Number(basename(path) === ENTRY)
  for (const { path, text } of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) {
    replaceFile(path, text)
    utimesSync(path, new Date(), new Date())
  }
  removeOldChunks()
}

function removeOldChunks(): void {
  for (const name of readdirSync(folder).filter(file => CHUNK.test(file))) {
    const lastBuilt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (Date.now() - lastBuilt > OLD_CHUNKS_KEPT_MS) rmSync(join(folder, name), { force: true })
  }
}
