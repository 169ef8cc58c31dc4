// Preloaded into other people's test clients: a connection to anything but our server ends the process.
const { Socket } = require('node:net')

const ours = new URL(process.env.ODA_TEST_URL)
const connect = Reflect.get(Socket.prototype, 'connect')

Socket.prototype.connect = function (...args) {
  const [{ host, port, path }] = args.flat()
  if (path || host !== ours.hostname || String(port) !== ours.port) {
    process.stderr.write(`refused a connection to ${path ?? `${host}:${port}`}\n`)
    process.exit(70)
  }
  return connect.apply(this, args)
}
