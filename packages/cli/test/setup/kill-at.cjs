// Preloaded into the command. Kills it just before it puts the file number KILL_AT in place, or removes it.
const fs = require('node:fs')

let left = Number(process.env.KILL_AT)
for (const name of ['renameSync', 'rmSync']) {
  const real = fs[name]
  fs[name] = (path, ...rest) => {
    const isStep = name === 'renameSync' || !path.endsWith('.oda-setup')
    if (isStep && path.startsWith(process.env.HOME) && !path.includes('/backups/') && --left === 0)
      process.kill(process.pid, 'SIGKILL')
    return real(path, ...rest)
  }
}
