// Preloaded into Oda in place of a name server: every name under oda.test is 127.0.0.2, and no query leaves the computer.
const dns = require('node:dns')

for (const owner of [dns, dns.promises]) {
  const { lookup } = owner
  owner.lookup = (name, ...rest) => lookup(name.endsWith('.oda.test') ? '127.0.0.2' : name, ...rest)
}
