import { join } from 'node:path'
import { build } from 'esbuild'
import { replaceFile } from './replace-file.js'
import { root } from './root.js'

async function bundle(entryPoints: { in: string; out: string }[], mode: string): Promise<string[]> {
  const { outputFiles } = await build({
    absWorkingDir: join(root, 'packages/console'),
    entryPoints,
    outdir: 'dist',
    bundle: true,
    minify: true,
    conditions: ['@oda/source'],
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    write: false,
  })
  for (const output of outputFiles) replaceFile(output.path, output.text)
  return outputFiles.map(output => output.path)
}

/** The console's page, and the script of the frame that a browser half runs in. Neither loads anything else. */
export async function buildPageBundles(): Promise<string[]> {
  const page = ['src/page/main.tsx', 'src/page/styles/page.css'].map(path => ({
    in: path,
    out: 'console-page',
  }))
  const built = await Promise.all([
    bundle(page, 'production'),
    // Only React's development build has the words of its errors.
    bundle([{ in: 'src/frame/main.ts', out: 'console-frame' }], 'development'),
  ])
  return built.flat()
}
