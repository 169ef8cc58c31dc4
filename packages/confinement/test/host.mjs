/** A host that starts one command and stays only as long as its own stdin is open. */
import { ChildProcess } from 'node:child_process'
import { createConfinement } from '../dist/index.js'

const { backend, access, script, stalls } = JSON.parse(process.env.JOB)
const sandbox = await createConfinement({ backend }).prepare(access)
if (stalls) {
  // As on a busy machine: the command is under way, and the host has not yet seen its id.
  const { spawn } = ChildProcess.prototype
  ChildProcess.prototype.spawn = function (options) {
    const result = spawn.call(this, options)
    if (options.args.includes(script)) process.kill(process.pid, 'SIGSTOP')
    return result
  }
}
const child = sandbox.start({ argv: [process.execPath, '-e', script] })
child.stdout.pipe(process.stdout)
child.keepHostAlive(false)
process.stdin.resume()
