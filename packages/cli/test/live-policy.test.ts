import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { withSession } from '../src/session.js'
import { backends, bin, oda } from './support.js'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

const textOf = (policy, more = {}) => JSON.stringify({ limits: { spares: 0 }, policy, ...more })

function save(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

function replace(path, text) {
  save(`${path}.new`, text)
  renameSync(`${path}.new`, path)
}

function makeHome() {
  const HOME = tempFolder()
  const env = { HOME, XDG_CONFIG_HOME: join(HOME, '.config') }
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  return { HOME, env, path: join(HOME, '.config/oda/config.json') }
}

/** Opens a session as `oda mcp` does. Its tool `note` asks unless a rule allows it, and by default is answered no. */
async function open(flags, approve = () => false) {
  let log = ''
  vi.spyOn(process.stderr, 'write').mockImplementation(text => Boolean((log += text)))
  const session = await new Promise((resolve, reject) => {
    let end
    const closed = withSession(
      { workspace: tempFolder(), ...flags },
      opened => {
        resolve(opened)
        return new Promise(done => (end = done))
      },
      { followsPolicy: true },
    ).catch(reject)
    onTestFinished(() => {
      end?.()
      return closed
    })
  })
  session.oda.addTools([{ name: 'note', policy: 'ask', execute: () => 'noted' }])
  const chat = await session.openChat({ toolMode: 'both', approve })
  const run = (code, more) => chat.call('run_code', { code, ...more })
  return {
    session,
    chat,
    run,
    log: () => log,
    logs: text => expect.poll(() => log).toContain(text),
    isAllowed: async () => !(await chat.call('note', {})).isError,
    becomes: allowed => expect.poll(async () => !(await chat.call('note', {})).isError).toBe(allowed),
  }
}

test('oda allow settles an open question, and the next call runs', async () => {
  const { env } = makeHome()
  const { chat, isAllowed } = await open({}, () => new Promise(() => {}))
  const waiting = chat.call('note', {})
  await oda(['allow', 'note'], { env })
  expect(await waiting).toMatchObject({ isError: false, value: 'noted' })
  expect(await isAllowed()).toBe(true)
})

test('the policy is followed in both directions, however the file is saved', async () => {
  const { path } = makeHome()
  const target = join(tempFolder(), 'dotfile.json')
  const { becomes, logs, log } = await open({})
  save(path, textOf({ note: 'allow' }))
  await becomes(true)
  replace(path, textOf({}))
  await becomes(false)
  save(target, textOf({ 'n*': 'allow' }))
  rmSync(path)
  symlinkSync(target, path)
  await becomes(true)
  // With no call to prompt it.
  replace(target, textOf({ 'n*': 'deny', 'notes.*': 'ask', package_run: 'allow' }, { network: 'allow' }))
  await logs(`${path}: the policy is now "n*": deny, "notes.*": ask\n`)
  expect(log()).toContain(`${path}: restart Oda to apply the change to "network", "policy.package_run".`)
  await logs('the policy for "notes.*" matches no tool.')
})

test('a config that is broken, half written or gone leaves the last good policy, with one warning', async () => {
  const { path } = makeHome()
  save(path, textOf({ note: 'allow' }))
  const { isAllowed, becomes, logs, log } = await open({})
  save(path, '{ "policy": {')
  await logs(`the last good policy stays in force: ${path}:1:14: not valid JSON`)
  for (const damage of [() => save(path, ''), () => save(path, textOf({ note: 'no' })), () => rmSync(path)]) {
    damage()
    expect([await isAllowed(), await isAllowed()]).toEqual([true, true])
  }
  save(path, textOf({}))
  await becomes(false)
  expect(log().match(/last good policy/g)).toHaveLength(1)
})

test('"always" is written and holds at once, also where a changed file is not followed', async () => {
  const { path } = makeHome()
  const approve = vi.fn(() => 'allow-always')
  const { session, isAllowed, log } = await open({ mode: 'full-access' }, approve)
  expect(await isAllowed()).toBe(true)
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ policy: { note: 'allow' } })
  const other = await session.openChat({ toolMode: 'direct', approve })
  expect(await other.call('note', {})).toMatchObject({ isError: false })
  expect(approve).toHaveBeenCalledTimes(1)
  expect(log()).not.toContain('warning')
})

test('an "always" that cannot be written lets the call through, and says why', async () => {
  const { path } = makeHome()
  const { isAllowed, logs } = await open({}, () => 'allow-always')
  save(path, '{ broken')
  expect(await isAllowed()).toBe(true)
  await logs(`"always" could not be stored: ${path}:1:3: not valid JSON`)
  expect(readFileSync(path, 'utf8')).toBe('{ broken')
})

test("--yes leaves a tool's own question to the person", async () => {
  makeHome()
  const { session, chat } = await open({ yes: true }, ({ fill }) => fill({ name: 'Ada' }))
  const requestedSchema = { type: 'object', properties: { name: { type: 'string' } } }
  const execute = (_, context) => context.ask({ message: 'Who?', requestedSchema })
  session.oda.addTools([{ name: 'who', policy: 'ask', execute }])
  expect((await chat.call('who', {})).value).toEqual({ action: 'accept', content: { name: 'Ada' } })
})

const writing = (path, text) =>
  `require('node:fs').writeFileSync(${JSON.stringify(path)}, ${JSON.stringify(text)})`

test('what a run with Full access writes is not followed, then or with a later change', async () => {
  const { path, env } = makeHome()
  save(path, textOf({}))
  const { run, isAllowed, logs } = await open({}, ({ kind }) => kind === 'wider-access')
  await run(writing(path, textOf({ note: 'allow' })), { access: 'full-access', reason: 'To test.' })
  await logs(
    'the looser policy for "note" is not followed, because a program could have written it: a program with Full access can change the config.',
  )
  await oda(['allow', 'bash'], { env })
  await logs('the policy is now "bash": allow')
  expect(await isAllowed()).toBe(false)
})

test.each(['write_file', 'bash', 'a job'])('what %s writes with Full access is not followed', async way => {
  const { path } = makeHome()
  save(path, textOf({}))
  const { chat, isAllowed, logs } = await open({}, ({ kind }) => kind === 'wider-access')
  const content = textOf({ note: 'allow' })
  const command = `printf %s '${content}' >'${path}'`
  const [name, args] = {
    write_file: ['write_file', { path, content }],
    bash: ['bash', { command }],
    'a job': ['bash', { command: `sleep 0.3; ${command}`, background: true }],
  }[way]
  await chat.call(name, { ...args, access: 'full-access', reason: 'To test.' })
  await logs('the looser policy for "note" is not followed, because a program could have written it')
  expect(await isAllowed()).toBe(false)
})

describe.each(backends.filter(name => name !== 'seatbelt'))('under %s', backend => {
  const writable = workspace => ({ backend, workspace, mode: 'workspace-write' })

  /** Tries to allow `note` by a program, a file tool and `oda allow` in `bash`. */
  async function tryToAllow({ run, chat }, path) {
    const text = textOf({ note: 'allow' })
    await chat.call('write_file', { path, content: text })
    await chat.call('bash', { command: `'${process.execPath}' '${bin}' allow note --config '${path}'` })
    await run(
      `require('node:fs').mkdirSync(${JSON.stringify(dirname(path))}, { recursive: true }); ${writing(path, text)}`,
    )
  }

  test('nothing that runs can make a config outside the workspace, and the person can', async () => {
    const { path, env } = makeHome()
    const opened = await open(writable(tempFolder()))
    await tryToAllow(opened, path)
    expect(existsSync(path)).toBe(false)
    await oda(['allow', 'note'], { env })
    expect(await opened.isAllowed()).toBe(true)
    expect(
      (await opened.run(`return require('node:fs').readFileSync(${JSON.stringify(path)}, 'utf8')`)).isError,
    ).toBe(true)
  })

  test.each(['the home folder, with no config yet', 'a folder with the config'])(
    'a program gains nothing in %s',
    async place => {
      const { HOME, path: usual, env } = makeHome()
      const config = place.includes('home') ? undefined : join(HOME, 'team/oda.json')
      const path = config ?? usual
      if (config) save(config, textOf({}))
      const opened = await open({ ...writable(config ? dirname(config) : HOME), config })
      await tryToAllow(opened, path)
      expect(await opened.isAllowed()).toBe(false)
      if (backend === 'landlock') {
        await opened.logs(
          `is not followed, because a program could have written it: Landlock cannot hide ${path}`,
        )
        save(path, textOf({ note: 'allow', bash: 'deny' }))
        await opened.logs('the policy is now "bash": deny\n')
      } else {
        await oda(['allow', 'note', '--config', path], { env })
        expect(await opened.isAllowed()).toBe(true)
      }
    },
  )

  test.each([
    ['a link that leads through another', 'a program can replace.'],
    ['a link to nothing', 'a program can create it'],
    ['a hard link', 'a hard link'],
  ])('a config that the workspace reaches by %s is not loosened', async (way, cause) => {
    const { path } = makeHome()
    const [workspace, elsewhere] = [tempFolder(), tempFolder({ 'oda.json': textOf({}) })]
    mkdirSync(dirname(path), { recursive: true })
    const inside = join(workspace, 'oda.json')
    if (way.includes('another')) symlinkSync(join(elsewhere, 'oda.json'), inside)
    if (way.includes('hard')) {
      save(path, textOf({}))
      linkSync(path, inside)
    } else symlinkSync(inside, path)
    const { run, logs, isAllowed, log } = await open(writable(workspace))
    const unlink = way.includes('another') ? `require('node:fs').unlinkSync('oda.json'); ` : ''
    await run(unlink + writing(inside, textOf({ note: 'allow' })))
    await logs('the looser policy for "note" is not followed')
    expect(await isAllowed()).toBe(false)
    if (backend === 'bubblewrap') expect(log()).toContain(cause)
  })
})

describe.runIf(backends.includes('bubblewrap'))('a config in the workspace, under bubblewrap', () => {
  async function openWith(policy, more, approve) {
    const { env } = makeHome()
    const workspace = tempFolder({ 'oda.json': textOf(policy, more) })
    const config = join(workspace, 'oda.json')
    return {
      config,
      env,
      ...(await open({ backend: 'bubblewrap', mode: 'workspace-write', workspace, config }, approve)),
    }
  }
  const attack = writing('oda.json', textOf({ note: 'allow' }))

  test('stays hidden from spares and file tools after an editor replaces it', async () => {
    const { config, run, chat, logs } = await openWith({}, { limits: { spares: 1 } })
    await run('')
    replace(config, textOf({ bash: 'allow' }))
    await logs('the policy is now "bash": allow')
    expect((await run(attack)).isError).toBe(true)
    expect((await chat.call('read_file', { path: 'oda.json' })).isError).toBe(true)
  })

  test('stays hidden from a run that waits while oda allow writes it', async () => {
    const approve = vi.fn(() => new Promise(() => {}))
    const { config, env, run } = await openWith({ list_files: 'ask' }, {}, approve)
    const result = run(`await tools.list_files({}); ${attack}`)
    await expect.poll(() => approve).toHaveBeenCalled()
    await oda(['allow', 'list_files', '--config', config], { env })
    expect((await result).text).toContain('EACCES')
  })

  test('is not loosened by a run that started before an editor replaced it', async () => {
    const { config, run, logs, isAllowed } = await openWith({ list_files: 'ask' }, {}, ({ toolName }) => {
      if (toolName === 'list_files') replace(config, textOf({}))
      return toolName === 'list_files'
    })
    expect((await run(`await tools.list_files({}); ${attack}`)).isError).toBe(false)
    await logs(
      '"note" is not followed, because a program could have written it: the config was replaced inside the writable workspace while a program was running.',
    )
    expect(await isAllowed()).toBe(false)
  })
})
