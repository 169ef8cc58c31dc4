import { readFile } from 'node:fs/promises'
import { ownFile } from '@oda/util/internal'

/** A file of the built page. */
export async function readAsset(
  name: 'console-page.js' | 'console-page.css' | 'console-frame.js',
): Promise<string> {
  return readFile(ownFile(import.meta.url, `../dist/${name}`), 'utf8')
}
