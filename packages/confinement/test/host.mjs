/** A host that starts one command and stays only as long as its own stdin is open. */
import { createConfinement } from '../dist/index.js'

const { backend, access, script } = JSON.parse(process.env.JOB)
const sandbox = await createConfinement({ backend }).prepare(access)
const child = sandbox.start({ argv: [process.execPath, '-e', script] })
child.stdout.pipe(process.stdout)
child.keepHostAlive(false)
process.stdin.resume()
