import { copyFileSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCodeRunner, createLocalLauncher } from '@oda/code-runner'
import { createConfinement } from '@oda/confinement'
import { defaultCatalog } from '@oda/error-catalog'
import { createShell, packageServices } from '@oda/services'
import { Jobs } from '@oda/services/internal'
import { isWithin, systemPaths } from '@oda/util/internal'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { createOda } from '../src/index.js'
import { backends } from './support.js'

const LIMIT =
  "only the workspace, the system's programs and the folders in readable can be read. If the work needs it, ask the user to put it in the workspace or to add it to readable."
const outOfReach = path => `"${path}" is out of reach, whether or not it exists: ${LIMIT}`

/** An app with its users' folders inside it, and a runtime for the user `a`. */
async function serve(options = () => ({})) {
  const app = tempFolder({
    '.env': 'SECRET',
    'shared/prices': '42',
    'users/a/own.txt': 'mine',
    'users/b/diary': 'SECRET',
    'users/b/photos/one': 'SECRET',
  })
  const [workspace, other] = [join(app, 'users/a'), join(app, 'users/b')]
  symlinkSync(other, join(workspace, 'link'))
  const log = []
  const given = { workspace, mode: 'workspace-write', reads: 'workspace', log: line => log.push(line) }
  const oda = await createOda({ ...given, readable: [join(app, 'shared')], ...options(app) })
  onTestFinished(() => oda.close())
  const chat = oda.chat({ toolMode: 'both' })
  const call = async (name, args) => (await chat.call(name, args)).text
  const bash = command => call('bash', { command })
  return { app, workspace, other, oda, chat, log, call, bash, run: code => call('run_code', { code }) }
}

describe.runIf(process.platform === 'linux')('reads: workspace', () => {
  describe.each(backends)('under %s', backend => {
    test('a denied read is explained, to a command, a job and a program', async () => {
      const { other, app, bash, run, call } = await serve(() => ({ backend }))
      expect(await bash('cat own.txt ../../shared/prices')).toBe('mine42')
      expect(await bash('cat missing')).toBe(
        '[stderr]\ncat: missing: No such file or directory\n[exit code 1]',
      )
      await call('bash', { command: 'cat ../../.env', background: true })
      const returned = 'try { require("fs").readdirSync("../b") } catch ({ message }) { return { message } }'
      for (const [text, path] of [
        [await bash('cat link/diary 2>&1'), join(app, 'users/a/link/diary')],
        [await call('job_output', { jobId: 'job-1', waitForEnd: true }), join(app, '.env')],
        [await run('return require("fs").readFileSync("../b/diary", "utf8")'), join(other, 'diary')],
        [await run(returned), other],
      ]) {
        expect(text).toContain(outOfReach(path))
        expect(text).not.toContain('SECRET')
      }
    })

    test("a command reads no other chat's temp folder, nor Oda's install, the home folder or /etc's secrets", async () => {
      const { oda, bash } = await serve(() => ({ backend }))
      const neighbour = oda.chat({ toolMode: 'direct' })
      const { value } = await neighbour.call('bash', { command: 'echo SECRET > $TMPDIR/f; printf $TMPDIR' })
      const closed = [`${value.stdout}/f`, value.stdout, import.meta.filename, '/etc/shadow']
      if (!isWithin(process.execPath, process.env.HOME)) closed.push(process.env.HOME)
      const opens = `for p in ${closed.join(' ')} /etc/ssl/private /etc/passwd; do (: < $p) 2>/dev/null && echo $p; done`
      expect(await bash(opens)).toBe('/etc/passwd')
      // A Node that is installed in the home folder shows there, with empty folders on the way to it.
      const inHome = await bash(`find ${process.env.HOME} 2>/dev/null; true`)
      const isNodes = path => systemPaths().some(own => isWithin(own, path) || isWithin(path, own))
      const listed = inHome.split('\n').filter(path => path.startsWith('/'))
      expect(listed.filter(path => path !== process.env.HOME && !isNodes(path))).toEqual([])
    })

    test("a program imports the workspace's files, although the app's package.json lies above", async () => {
      const { app, workspace, run } = await serve(() => ({ backend }))
      writeFileSync(join(app, 'package.json'), '{ "type": "module" }')
      writeFileSync(join(workspace, 'one.ts'), 'export const one: number = 1')
      writeFileSync(join(workspace, 'two.js'), 'module.exports = 2')
      const program = 'import { one } from "./one.ts"\nreturn one + require("./two.js")'
      const first = await run(program)
      // Which Nodes stop at a package.json that they cannot read is theirs to decide.
      if (first.startsWith('Error')) expect(first).toContain('Put one in the workspace; {} is enough.')
      else expect(first).toMatch(/^3(?:\nFile sandbox enforcement is partial on this host\.)?$/)
      writeFileSync(join(workspace, 'package.json'), '{}')
      expect(await run(program)).toMatch(/^3/)
    })

    test('a readable folder is reached by its link, and read afresh once it is replaced', async () => {
      const { app, bash, run } = await serve(app => {
        symlinkSync('shared', join(app, 'current'))
        return { backend, readable: [join(app, 'current')] }
      })
      const read = async () => [
        await bash('cat ../../current/prices'),
        (await run('return require("fs").readFileSync("../../current/prices", "utf8")')).split('\n')[0],
      ]
      expect(await read()).toEqual(['42', '42'])
      renameSync(join(app, 'shared'), join(app, 'old'))
      mkdirSync(join(app, 'shared'))
      writeFileSync(join(app, 'shared/prices'), '43')
      expect(await read()).toEqual(['43', '43'])
    })
  })

  test("chats with folders of their own share a readable folder of the runtime's workspace, and no more", async () => {
    const { oda, workspace, other } = await serve(app => ({ workspace: app }))
    const command = 'cat ../../shared/prices ../../.env ../a/own.txt ../b/diary'
    const read = async options => (await oda.chat(options).call('bash', { command })).value.stdout
    expect([await read({ workspace }), await read({ workspace: other })]).toEqual(['42mine', '42SECRET'])
  })

  test('a workspace that another chat swaps for a link opens nothing', async () => {
    const { oda, workspace, bash } = await serve()
    const project = join(workspace, 'project')
    mkdirSync(project)
    const chat = oda.chat({ workspace: project })
    await bash('rmdir project && ln -s ../b project')
    for (const [name, args] of [
      ['bash', { command: 'cat diary' }],
      ['run_code', { code: 'return require("fs").readFileSync("diary", "utf8")' }],
      ['read_file', { path: 'diary' }],
      ['search_files', { pattern: 'S' }],
    ]) {
      const { text } = await chat.call(name, args)
      expect(text).toContain('is reached through a link, which reads "workspace" does not follow')
      expect(text).not.toContain('SECRET')
    }
  })

  test('a readable folder that becomes a link opens nothing', async () => {
    const { app, other, bash, call } = await serve()
    const shared = join(app, 'shared')
    rmSync(shared, { recursive: true })
    symlinkSync(other, shared)
    expect(await bash('cat ../../shared/diary')).toBe(
      `Error: ${shared} is listed in readable, but the link ${shared} leads to a place that is not. Name that place by its real path, or start Oda again if the link was changed on purpose.`,
    )
    expect(await call('read_file', { path: '../../shared/diary' })).toContain(LIMIT)
  })

  test('the file tools refuse an outside path in the same words, whatever is there', async () => {
    const { workspace, other, call } = await serve(app => ({ hidden: [join(app, '.env')] }))
    symlinkSync(join(workspace, 'own.txt'), join(other, 'back'))
    const paths = ['link/diary', 'link/diar', 'link/diary/x', 'link/back', '../../.env', '..', '/etc/shadow']
    for (const path of paths) {
      const denied = `Error: Access to read "${path}" was denied: ${LIMIT}`
      expect(await call('read_file', { path })).toBe(denied)
      expect(await call('list_files', { path })).toBe(denied)
      expect(await call('search_files', { path, pattern: 'SECRET' })).toBe(denied)
      expect(await call('edit_file', { path, oldString: 'SECRET', newString: '' })).toContain(
        `Error: Access to change "${path}" was denied: it leads outside the workspace`,
      )
    }
    expect(await call('read_file', { path: '../../shared/prices' })).toBe('42')
    expect(await call('read_file', { path: '/etc/passwd' })).toContain('root:')
    expect(await call('search_files', { pattern: 'SECRET' })).toBe(
      '(no matches)\nNotice from search_files: Links that lead outside what can be read were not followed: "link".',
    )
  })

  test('an error that a command makes up tells nothing of an outside file', async () => {
    const { other, bash } = await serve(() => ({ backend: backends[0] }))
    const told = async name => {
      writeFileSync(
        join(other, '../a/error'),
        `ENOENT: no such file or directory, mkdir '${join(other, name)}'\n`,
      )
      return (await bash(`node -e 'console.error(fs.readFileSync("error", "utf8"))'`)).replaceAll(
        name,
        'NAME',
      )
    }
    expect(await told('photos')).toBe(await told('absent'))
  })

  test("a package's services keep to it", async () => {
    const { app, workspace, other, chat, call } = await serve(() => ({ approve: () => true }))
    copyFileSync('/bin/sh', join(other, 'tool'))
    const host = `return { inject: ['fs', 'subprocess'], apply(ctx) {
      const code = work => work.then(() => 'ok', error => error.code)
      harness.registerTool(ctx, harness.defineTool({
        name: 'probe', description: 'Probes.', parameters: {},
        output: { schema: { type: 'json' }, render: (_, value) => [{ type: 'text', text: value.join() }] },
        execute: () => Promise.all([
          ctx.fs.readText('${app}/shared/prices'), code(ctx.fs.lstat('${workspace}')), code(ctx.fs.lstat('link')),
          code(ctx.fs.readText('link/diary')), code(ctx.fs.stat('../b/absent')), code(ctx.fs.lstat('../b')),
          code(ctx.fs.listDir('..')), code(ctx.subprocess.resolveExecutable('../b/tool')),
        ]),
      }))
    } }`
    const defined = await chat.call('package_define', {
      name: 'Probe',
      purpose: 'Probes.',
      idPrefix: 'probe',
      code: { host },
    })
    await chat.call('package_run', { ...defined.value, mode: 'run' })
    expect(await call('probe', {})).toBe(`42,ok,ok,${'FS_SANDBOX_DENIED,'.repeat(4)}SUBPROCESS_NOT_FOUND`)
  })

  test('the descriptions and the report say what can be read', async () => {
    const { app, oda, chat } = await serve()
    const said = `Only the workspace, ${app}/shared and the system's programs can be read; other paths look missing or denied.`
    const described = chat.tools().filter(({ description }) => description.includes(said))
    expect(described.map(({ name }) => name).sort()).toEqual(['bash', 'run_code'])
    expect((await oda.inspectSandbox()).readable).toEqual([join(app, 'shared')])
  })

  test('a readable folder above the workspace is named as a gap', async () => {
    const { app, oda } = await serve(app => ({ readable: [app] }))
    expect((await oda.inspectSandbox()).chosen.gaps).toContain(
      `The workspace lies in ${app}, all of which can be read.`,
    )
  })

  test('an entry of readable that cannot be used is left out, with a warning', async () => {
    const { app, log, call } = await serve(app => ({
      readable: [join(app, 'absent'), join(app, 'users/a/link'), join(app, 'shared'), '/dev/null'],
      hidden: [join(app, 'shared')],
    }))
    expect(
      log.map(line => line.replace(app, '').replace(' is listed in readable but is left out', '')),
    ).toEqual([
      'warning: /absent: it does not exist. Create it, then start Oda again.',
      'warning: /users/a/link: the way to it leads through a link that a program can replace. Name the folder by its real path.',
      'warning: /shared: it lies within a hidden path.',
      'warning: /dev/null: it is neither a folder nor a regular file.',
    ])
    expect(await call('read_file', { path: 'link/diary' })).toContain(LIMIT)
  })

  test.each([
    [
      { readable: ['/'] },
      '/ cannot be listed in readable: it holds devices, other processes or kernel settings.',
    ],
    [{ readable: [''] }, 'readable.0: this is not a path.'],
    [{ reads: 'some' }, 'reads'],
  ])('%o is refused', (options, message) => expect(serve(() => options)).rejects.toThrow(message))

  test('Full access gets a warning that it has no effect', async () => {
    const { log, call } = await serve(() => ({ mode: 'full-access' }))
    expect(log).toEqual([
      'warning: reads is "workspace", which has no effect in full-access mode: such a chat reads every file.',
    ])
    expect(await call('read_file', { path: 'link/diary' })).toBe('SECRET')
  })
})

describe('a layer that does not declare the restriction', () => {
  const refusal = layer =>
    `reads is set, but the ${layer} in use does not list it in its enforces, so nothing was started.`
  const confinement = { ...createConfinement(), enforces: undefined }
  const accessTo = workspace => ({ mode: 'read-only', workspace, network: 'deny', reads: 'workspace' })

  test.runIf(process.platform === 'linux')('is refused by createOda', async () => {
    const codeRunner = { ...createCodeRunner(), enforces: undefined }
    await expect(serve(() => ({ layers: { confinement } }))).rejects.toThrow(refusal('confinement'))
    await expect(serve(() => ({ layers: { codeRunner } }))).rejects.toThrow(refusal('codeRunner'))
  })

  test('is refused by the code runner', async () => {
    const launcher = { ...createLocalLauncher(createConfinement()), enforces: undefined }
    const request = { ...accessTo(tempFolder()), program: 'return 1' }
    await expect(createCodeRunner({ launcher }).run(request)).rejects.toThrow(refusal('launcher'))
    await expect(createCodeRunner({ confinement }).run(request)).rejects.toThrow(refusal('confinement'))
  })

  test('is refused by commands, jobs and services on their own', async () => {
    const access = accessTo(tempFolder())
    const command = { command: 'true' }
    await expect(createShell({ access, confinement }).run(command)).rejects.toThrow(refusal('confinement'))
    const jobs = new Jobs({ confinement, catalog: defaultCatalog, onChange() {} })
    await expect(jobs.start(access, command)).rejects.toThrow(refusal('confinement'))
    const { subprocess } = packageServices({ access, confinement })
    await subprocess.ready()
    const service = subprocess.open({ signal: new AbortController().signal, defer() {} })
    expect(() => service.spawn({ argv: ['true'] })).toThrow(refusal('confinement'))
  })
})
