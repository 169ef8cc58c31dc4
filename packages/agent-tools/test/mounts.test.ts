import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0

describe.runIf(canMount)('through a bind mount', () => {
  let seen
  beforeAll(() => {
    const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'oda-mounts-')))
    try {
      // In the namespace the host is root, and must not share the real root's folder for sandboxes.
      const options = { cwd, env: { ...process.env, TMPDIR: cwd }, encoding: 'utf8' } as const
      seen = JSON.parse(
        execFileSync(
          'unshare',
          ['-rm', process.execPath, join(import.meta.dirname, 'mounted-host.mjs')],
          options,
        ),
      )
    } finally {
      rmSync(cwd, { recursive: true, force: true })
    }
  })

  test('the file tools and fs refuse what is hidden or read-only, and nothing else', () => {
    expect(seen.outcomes).toEqual({
      'the parent/token': 'hidden',
      'the parent/keys/deep/key': 'hidden',
      'the parent/later': 'hidden',
      'folder/deep/key': 'hidden',
      'inner/key': 'hidden',
      '../out/inner/key': 'hidden',
      file: 'hidden',
      'inner-file': 'hidden',
      replaced: 'hidden',
      hard: 'hidden',
      'lib/sub/code': 'protected',
      'lib-sub/code': 'protected',
      'proc/self/environ': 'proc',
      'the parent/open': 'allowed',
      'covered/key': 'allowed',
    })
  })

  test('listings and searches leave out what is hidden', () => {
    expect(seen.listed).toEqual(['covered/key', 'lib-sub/code', 'lib/sub/code', 'open', 'the parent/open'])
    expect([seen.matches, seen.entries]).toEqual([[], ['open']])
  })

  test('a confined command reads nothing hidden, and changes nothing read-only', () => {
    const expected = { bubblewrap: 'publicpublic publicpublicpublic', landlock: 'publicpublic publicpublic' }
    expect(expected).toMatchObject(seen.commands)
  })
})
