import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { certificate, FAR, proxy, serve } from '../proxy.js'
import { openDesk, seats } from './desk.js'
import { serveAs } from './servers.js'

const hello = (_, response) => response.end('hello')
const fetching = url => `return (await fetch(${JSON.stringify(url)})).text()`
const addTo = entry =>
  `If the work needs it, ask the user to add "${entry}" to allowHosts in Oda's config and restart Oda.`

describe.each(seats.filter(({ backend }) => backend === 'bubblewrap'))('as $user', seat => {
  test('a program, its commands and bash reach the listed hosts and no others', async () => {
    const [listed, unlisted] = [
      await serveAs('a.b.wild.oda.test', hello),
      await serveAs('other.oda.test', hello),
    ]
    const { bash, program } = await openDesk(seat, {
      config: () => ({ allowHosts: ['*.wild.oda.test', `127.0.0.2:${listed.port}`] }),
    })
    expect(await bash(`curl -sS ${listed.url}`)).toBe('hello')
    expect(await program(fetching(listed.url))).toBe('hello')
    expect(
      await program(
        `import { execSync } from 'node:child_process'\nreturn String(execSync('curl -sS ${listed.url}'))`,
      ),
    ).toBe('hello')

    expect(
      await program(`import { execFile, spawnSync } from 'node:child_process'
        const [args, env] = [['-sS', '${listed.url}'], { ...process.env }]
        const { stdout } = await require('node:util').promisify(execFile)('curl', args, { env })
        return stdout + spawnSync('curl', args, { env }).stdout`),
    ).toBe('hellohello')

    const other = `other.oda.test:${listed.port}`
    const refusal = `The sandbox refused a connection from a process of this chat. ${other} is not in allowHosts. ${addTo(other)}`
    expect(await bash(`curl -sSf http://${other}`)).toContain(refusal)
    expect(await bash(`curl -s -w '%{http_code}' http://${other} >page; cat page`)).toContain(`${refusal}403`)
    expect(await program(fetching(`http://${other}`))).toContain(refusal)
    expect(await bash(`curl -sSf -p http://wild.oda.test:${listed.port}`)).toContain(
      `wild.oda.test:${listed.port} is not in allowHosts.`,
    )
    // The name is listed, but this port of its private address is not.
    expect(await bash(`curl -sSf http://x.wild.oda.test:${unlisted.port}`)).toContain(
      `x.wild.oda.test:${unlisted.port} leads to the private address 127.0.0.2:${unlisted.port}. ${addTo(`127.0.0.2:${unlisted.port}`)}`,
    )
    expect(await bash(`curl -sS --noproxy '*' http://127.0.0.2:${unlisted.port}`)).toContain('[exit code 7]')
    expect([listed.requests.length, unlisted.requests.length]).toEqual([5, 0])
  })

  test("a listed port of the host's loopback takes any protocol", async () => {
    const database = createServer(socket =>
      socket.on('data', query => socket.end(`answer to ${String(query)}`)),
    ).listen(0, '127.0.0.1')
    onTestFinished(() => database.close())
    await once(database, 'listening')
    const { port } = database.address()
    const { bash } = await openDesk(seat, { config: () => ({ allowHosts: [`127.0.0.1:${port}`] }) })
    expect(await bash(`exec 3<>/dev/tcp/127.0.0.1/${port}; echo select >&3; cat <&3`)).toBe(
      'answer to select',
    )
  })

  test("HTTPS is tunnelled, through the user's own proxy too, and its certificate is still checked", async () => {
    const tls = certificate()
    const [{ port }, upstream] = [await serve(hello, tls), await proxy()]
    const { bash, program } = await openDesk(seat, {
      files: { 'work/ca.pem': readFileSync(tls.file, 'utf8') },
      config: () => ({ allowHosts: [FAR, `127.0.0.2:${port}`] }),
      env: { HTTPS_PROXY: upstream.host },
    })
    expect(await bash(`curl -sS --cacert ca.pem https://${FAR}:${port}`)).toBe('hello')
    expect(await program(`return fetch('https://${FAR}:${port}').catch(error => error.cause.code)`)).toBe(
      'DEPTH_ZERO_SELF_SIGNED_CERT',
    )
    expect(upstream.seen).toEqual([`CONNECT ${FAR}:${port}`, `CONNECT ${FAR}:${port}`])
  })
})

test("web_fetch says that it cannot reach the chat's own servers", async () => {
  const closed = createServer().listen(0, '127.0.0.1')
  await once(closed, 'listening')
  const { port } = closed.address()
  closed.close()
  const { call } = await openDesk({ backend: 'auto', prefix: [] })
  expect(await call('web_fetch', { url: `http://127.0.0.1:${port}` })).toContain(
    "web_fetch runs outside the sandbox. For a server that bash started, use curl or a program's own fetch.",
  )
})

test('web_fetch asks only beyond the listed hosts, and follows no redirect out of them', async () => {
  const other = await serve(hello)
  const listed = await serveAs('docs.oda.test', ({ url }, response) =>
    url === '/away'
      ? response.writeHead(302, { location: `http://127.0.0.1:${other.port}/` }).end()
      : response.end('hello'),
  )
  const seat = { backend: 'auto', prefix: [] }
  const { call, seen } = await openDesk(seat, {
    config: () => ({ allowHosts: [...listed.hosts, 'localhost'] }),
  })
  expect(await call('web_fetch', { url: listed.url })).toMatch(/\n\nhello$/)
  expect(await call('web_fetch', { url: `${listed.url}/away` })).toBe(
    `Error: The request led to "http://127.0.0.1:${other.port}/", which allowHosts does not cover, and was not sent there. Call web_fetch with that address; the user is asked first.`,
  )
  expect(seen.questions).toEqual([])
  // Listed, but its address is not.
  await call('web_fetch', { url: `http://localhost:${other.port}` })
  expect(seen.questions).toHaveLength(1)

  const strict = await openDesk(seat, {
    config: () => ({ allowHosts: listed.hosts, policy: { web_fetch: 'ask' } }),
  })
  expect(await strict.call('web_fetch', { url: `${listed.url}/away` })).toMatch(/\n\nhello$/)
  expect(strict.seen.questions).toHaveLength(1)
})
