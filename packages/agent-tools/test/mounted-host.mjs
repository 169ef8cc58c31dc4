/** Runs in a mount namespace of its own, in the folder that mounts.test.ts made. Prints what each way in gave. */
import { execFileSync } from 'node:child_process'
import { linkSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { createConfinement } from '@oda/confinement'
import { packageServices } from '@oda/services'
import { workspaceTools } from '../dist/workspace-tools.js'

function file(path, text = '') {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

function bind(source, point, isFile = false) {
  if (isFile) file(point)
  else mkdirSync(point, { recursive: true })
  execFileSync('mount', ['--bind', source, point])
}

for (const path of ['home/keys/deep/key', 'home/keys/old', 'home/token']) file(path, 'secret')
for (const path of ['home/open', 'lib/sub/code', 'ws/open']) file(path, 'public')
for (const top of ['ws', 'out']) {
  bind('home', `${top}/the parent`)
  bind('home/keys', `${top}/folder`)
  bind('home/keys/deep', `${top}/inner`)
  bind('home/token', `${top}/file`, true)
  bind('home/keys/deep/key', `${top}/inner-file`, true)
}
bind('lib', 'ws/lib')
bind('lib/sub', 'ws/lib-sub')
// A mount that another covers shows nothing hidden.
file('plain/key', 'public')
bind('home/keys', 'ws/covered')
bind('plain', 'ws/covered')
mkdirSync('ws/proc')
execFileSync('mount', ['--rbind', '/proc', 'ws/proc'])

const access = {
  mode: 'workspace-write',
  workspace: resolve('ws'),
  network: 'deny',
  hidden: ['home/keys', 'home/token', 'home/later'].map(path => resolve(path)),
  readOnly: [resolve('lib')],
}
const { signal } = new AbortController()

function toolsWith(confinement, mode = access.mode) {
  const tools = workspaceTools({ access: { ...access, mode }, confinement })
  return (name, args) =>
    tools.find(tool => tool.name === name)?.execute(args, { signal, callId: '1', runId: undefined })
}

const confinement = createConfinement()
const call = toolsWith(confinement)
const fs = packageServices({ access, confinement }).fs.open({
  signal,
  defer: () => () => {},
  log() {},
  report() {},
})
const outcome = work =>
  work.then(
    () => 'allowed',
    error => error.params?.reason ?? error.message,
  )
const changes = path => [
  call('write_file', { path, content: '' }),
  call('edit_file', { path, oldString: 'c', newString: '' }),
  fs.writeText(path, ''),
]
const reads = path => [
  call('read_file', { path }),
  call('list_files', { path }),
  call('search_files', { path, pattern: '' }),
  fs.readBytes(path),
  fs.stat(path),
  fs.lstat(path),
]

const secrets = [
  'the parent/token',
  'the parent/keys/deep/key',
  'folder/deep/key',
  'inner/key',
  'file',
  'inner-file',
]

const commands = {}
for (const { backend, usable } of await confinement.survey()) {
  if (!usable) continue
  const cat = top => `cat ${[...secrets, 'the parent/open'].map(path => `'${top}/${path}'`).join(' ')};`
  const confined = createConfinement({ backend })
  const inReadOnly = await toolsWith(confined, 'read-only')('bash', { command: cat('.') + cat('../out') })
  // Landlock reports as a gap that it guards nothing inside a writable workspace.
  const inside = backend === 'landlock' ? '' : `${cat('.')} echo changed >lib-sub/code;`
  const inWrite = await toolsWith(confined)('bash', {
    command: `${inside} ${cat('../out')} cat lib-sub/code`,
  })
  commands[backend] = `${inReadOnly.stdout} ${inWrite.stdout}`
}

// These come after the commands: no backend hides a hard link, and bubblewrap cannot cover a file that was replaced.
linkSync('home/keys/deep/key', 'ws/hard')
bind('home/keys/old', 'ws/replaced', true)
file('new', 'secret')
renameSync('new', 'home/keys/old')

const outcomes = {}
async function attempt(paths, calls) {
  for (const path of paths) outcomes[path] = [...new Set(await Promise.all(calls(path).map(outcome)))].join()
}
await attempt([...secrets, 'hard', 'replaced', 'the parent/later', '../out/inner/key'], path => [
  ...reads(path),
  ...changes(path),
])
await attempt(['lib/sub/code', 'lib-sub/code'], changes)
await attempt(['the parent/open', 'covered/key'], reads)
await attempt(['proc/self/environ'], path => [call('read_file', { path })])

console.log(
  JSON.stringify({
    outcomes,
    commands,
    listed: await call('list_files', {}),
    matches: await call('search_files', { pattern: 'secret' }),
    entries: (await fs.listDir('the parent')).map(entry => entry.name),
  }),
)
