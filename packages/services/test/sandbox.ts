import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Access } from '@oda/protocol'
import { onTestFinished } from 'vitest'
import { createFiles, type FilesOptions } from '../src/index.js'

/** A temp folder with the workspace `ws` in it. Paths count from the workspace, so `../x` is outside. */
export function sandbox(tree: Record<string, string | Uint8Array> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'oda-services-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const workspace = join(root, 'ws')
  mkdirSync(workspace)
  const at = (path: string) => join(workspace, path)
  for (const [path, content] of Object.entries(tree)) {
    mkdirSync(dirname(at(path)), { recursive: true })
    writeFileSync(at(path), content)
  }
  const access: Access = { mode: 'workspace-write', workspace, network: 'deny' }
  const filesWith = (changes: Partial<Access>, limits?: FilesOptions['limits']) =>
    createFiles({ access: { ...access, ...changes }, limits })
  return {
    root,
    access,
    at,
    files: filesWith({}),
    filesWith,
    read: (path: string) => readFileSync(at(path), 'utf8'),
    link: (path: string, target: string) => symlinkSync(target, at(path)),
  }
}

export const codeOf = (call: Promise<unknown>) =>
  call.then(
    () => 'accepted',
    error => error.code,
  )

const utf16le = (text: string) => Buffer.from(text, 'utf16le')
const utf16be = (text: string) => utf16le(text).swap16()

/** The ways people save one text. */
export const savedAs = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a BOM': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text: string) => utf16le(`\ufeff${text}`),
  'UTF-16 BE': (text: string) => utf16be(`\ufeff${text}`),
  'UTF-16 LE without a BOM': utf16le,
}
