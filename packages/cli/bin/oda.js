#!/usr/bin/env node
// CommonJS, by the package.json beside it: Node starts a script sooner than a module.
const { loadCompiled } = require('../dist/load-compiled.cjs')

const args = process.argv.slice(2)
// Only functions that have been called are compiled, so a command that runs no program would leave `run` too few.
const runsProgram = args[0] === 'run' && !args.some(arg => ['--help', '-h', '--version'].includes(arg))
const command = loadCompiled(require.resolve('../dist/oda.cjs'), runsProgram ? 'run' : 'other')

void command.exports.main(args).then(status => {
  process.exitCode = status
  if (status === 0) command.keepCompiled()
})
