import { join } from 'node:path'
import { build } from 'esbuild'
import { replaceFile } from './replace-file.js'
import { root } from './root.js'

/** The console's page, and the script of the frame that a browser half runs in. Neither loads anything else. */
export async function buildPageBundles(): Promise<string[]> {
  const { outputFiles } = await build({
    absWorkingDir: join(root, 'packages/console'),
    entryPoints: [
      { in: 'src/page/main.tsx', out: 'console-page' },
      { in: 'src/page/styles/page.css', out: 'console-page' },
      { in: 'src/frame/main.ts', out: 'console-frame' },
    ],
    outdir: 'dist',
    bundle: true,
    minify: true,
    conditions: ['@oda/source'],
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
  })
  for (const output of outputFiles) replaceFile(output.path, output.text)
  return outputFiles.map(output => output.path)
}
