import { readFile } from 'node:fs/promises'

/** A file of the built page. */
export function readAsset(
  name: 'console-page.js' | 'console-page.css' | 'console-frame.js',
): Promise<string> {
  return readFile(new URL(`../dist/${name}`, import.meta.url), 'utf8')
}
