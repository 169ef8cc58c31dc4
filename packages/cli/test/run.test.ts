import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { oda, onTerminal, serve } from './support.js'

const fetchCall = async () => `tools.web_fetch({ url: '${await serve()}' })`

describe('piped', () => {
  test('stdout carries only the result', async () => {
    const result = await oda(['run', '-e', 'console.log("a"); return await tools.list_files()'])
    expect(result).toEqual({ status: 0, stdout: 'a\n[]\n', stderr: '' })
  })

  test('--json prints the whole result, and a failed run exits 1', async () => {
    const { status, stdout } = await oda(['run', '-', '--json', '--timeout', '100'], { input: 'for (;;);' })
    expect(status).toBe(1)
    expect(JSON.parse(stdout).value.failure).toEqual({
      kind: 'timeout',
      message: 'execution deadline reached (100ms)',
    })
  })

  const source = '#!/usr/bin/env oda run\r\nconst word: string = `é\r\n`\r\nreturn [word]\r\n'
  test.each([
    ['a BOM and CRLF', Buffer.from(`\ufeff${source}`)],
    ['UTF-16', Buffer.from(`\ufeff${source}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${source}`, 'utf16le').swap16()],
  ])('a file saved with %s runs like a clean one', async (_, bytes) => {
    const path = join(tempFolder(), 'my progrâm.ts')
    writeFileSync(path, bytes)
    expect((await oda(['run', path])).stdout).toBe('["é\\n"]\n')
  })

  test('--mode and --workspace say what may change', async () => {
    const workspace = tempFolder()
    const args = ['run', '--workspace', workspace, '--yes', '-e', 'require("fs").writeFileSync("made", "")']
    expect((await oda(args)).stdout).toContain('The read-only file sandbox denied an operation.')
    expect(existsSync(join(workspace, 'made'))).toBe(false)
    expect((await oda([...args, '--mode', 'workspace-write'])).status).toBe(0)
    expect(existsSync(join(workspace, 'made'))).toBe(true)
  })

  test('a question is answered by --yes, and otherwise the refusal says so', async () => {
    const code = `return (await ${await fetchCall()}).body`
    expect((await oda(['run', '-e', code])).stdout).toContain('To allow it, add --yes, or run on a terminal.')
    expect((await oda(['run', '-e', code, '--yes'])).stdout).toBe('hello\n')
  })

  test.each([
    [['run'], 'give a program'],
    [['run', 'missing.ts'], 'cannot read the program from missing.ts: there is no such file'],
    [['run', '/dev/zero'], 'it is larger than the limit of 4 MiB'],
    [['run', 'a.ts', '-e', '1'], 'give a file or -e, not both'],
    [['run', '-e', '1', '--timeout', '0'], 'It must be a positive number of milliseconds.'],
    [['run', '-e', '1', '--mode', 'all'], 'read-only, workspace-write, full-access'],
    [['run', '-e', '1', '--workspace', 'missing'], 'it does not exist'],
    [['rnu'], 'Did you mean run?'],
  ])('%j is a usage mistake', async (args, message) => {
    expect(await oda(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
  })
})

describe('on a terminal', () => {
  test('the title and the calls show as they happen, and Ctrl-C is an abort that keeps the output', async () => {
    const code =
      'console.log("ke" + "pt"); await tools.list_files(); await tools.bash({ command: "sleep 60" })'
    const terminal = onTerminal(['run', '-e', code, '--title', 'List and wait'])
    await terminal.shows('▸ List and wait (read-only)')
    await terminal.shows('✓ list_files {}')
    await terminal.shows('… bash {"command":"sleep 60"}')
    terminal.type('\u0003')
    const { status, stdout } = await terminal.ended
    expect(status).toBe(1)
    expect(stdout).toContain('Error: code run failed (abort): ')
    expect(stdout).toContain('Captured output:\r\nkept\r\n')
  })

  test('questions are prompts', async () => {
    const fetch = await fetchCall()
    const code = `const first = await ${fetch}.catch(() => 'no'); await tools.list_files()
      return [first, ...(await Promise.all([1, 2, 3].map(async () => (await ${fetch}).body)))].join()`
    const terminal = onTerminal(['run', '-e', code])
    await terminal.shows('? Call web_fetch')
    terminal.type('n\n')
    await terminal.shows('✓ list_files')
    terminal.type('a\n')
    const { stdout } = await terminal.ended
    expect(stdout).toContain('no,hello,hello,hello')
    expect(stdout.split('Allow?')).toHaveLength(3)
  })

  test('what a program prints cannot command the terminal', async () => {
    const { stdout } = await onTerminal(['run', '-e', 'console.log(String.fromCharCode(27) + "]0;title")'])
      .ended
    expect(stdout).toContain('\\u001b]0;title')
    expect(stdout).not.toContain('\u001b]')
  })
})

test("a failure has no frames of Oda's own, also where Oda lies in the workspace", async () => {
  const { stdout } = await oda(['run', '-e', 'null.x'], { cwd: join(import.meta.dirname, '..') })
  expect(stdout.match(/^ +at .*/gm)).toEqual(['    at program.ts:1:6'])
})
