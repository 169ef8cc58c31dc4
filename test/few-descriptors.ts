import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

const prelude = `import { closeSync, openSync } from 'node:fs'
  function holdAll() {
    const held = []
    try { for (;;) held.push(openSync('/dev/null', 'r')) } catch {}
    return held
  }
  async function withFree(count, work) {
    const held = holdAll()
    held.splice(0, count).forEach(fd => closeSync(fd))
    try { return await work() } finally { held.forEach(fd => closeSync(fd)) }
  }
  const countFree = () => holdAll().map(fd => closeSync(fd)).length\n`

/**
 * Runs a module in a Node that may open 512 descriptors, and parses what it prints. The module can call `countFree()`,
 * and `withFree(count, work)`, which leaves `work` only so many.
 */
export async function withFewDescriptors(source: string): Promise<unknown> {
  const node = [process.execPath, '--input-type=module', '-e', prelude + source]
  const { stdout } = await promisify(execFile)('/bin/sh', ['-c', 'ulimit -n 512 && exec "$@"', 'sh', ...node])
  return JSON.parse(stdout)
}
