import { Readable } from 'node:stream'
import { createCodeRunner } from '@oda/code-runner'
import { conformance as runnerCases } from '@oda/code-runner/conformance'
import { createConfinement } from '@oda/confinement'
import { conformance as confinementCases } from '@oda/confinement/conformance'
import { describe } from 'vitest'
import { catches, withMembers } from './catches.js'

const confinement = createConfinement()

describe('of confinements', () => {
  const preparing = change => sound => ({ prepare: access => sound.prepare({ ...access, ...change }) })
  const starting = start => sound => ({
    async prepare(access) {
      const sandbox = await sound.prepare(access)
      return { ...sandbox, start: command => start(sandbox, command) }
    },
  })
  const withProcess = members =>
    starting((sandbox, command) => {
      const child = sandbox.start(command)
      return withMembers(child, members(child))
    })

  catches(confinementCases, () => confinement, [
    [
      'takes Read Only for Workspace Write',
      'Read Only reads anywhere and writes only to /dev/null',
      preparing({ mode: 'workspace-write' }),
    ],
    [
      'leaves the network on',
      "the host's TCP, UDP and Unix sockets are reached only if the network is allowed",
      preparing({ network: 'allow' }),
    ],
    [
      'forgets the writable folders',
      'a writable folder opens nothing beside it, and nothing in Read Only',
      preparing({ writable: [] }),
    ],
    [
      'hides nothing',
      'hidden files and folders outside the workspace cannot be read',
      preparing({ hidden: [] }),
    ],
    [
      'drops read-only paths in silence',
      'a guarded path in a writable workspace is held, or named in the gaps',
      preparing({ readOnly: [] }),
    ],
    [
      'keeps its first sandbox for good',
      'the mode is that of each prepare, not of an earlier one',
      sound => {
        let first
        return { prepare: access => (first ??= sound.prepare(access)) }
      },
    ],
    [
      "passes on the host's variables",
      "a command sees what it is given and none of the host's variables",
      starting((sandbox, command) =>
        sandbox.start({ ...command, env: { ODA_CONFORMANCE: process.env.ODA_CONFORMANCE, ...command.env } }),
      ),
    ],
    [
      'ignores cwd',
      'a command starts in the workspace, or in the folder that it names',
      starting((sandbox, command) => sandbox.start({ ...command, cwd: undefined })),
    ],
    [
      'kills when asked to terminate',
      'read-only: terminate() lets a command tidy up',
      withProcess(child => ({ terminate: () => void child.end() })),
    ],
    [
      'loses stderr',
      'read-only: the exit code, stdout, stderr and both ways of the channel stay apart',
      withProcess(() => ({ stderr: Readable.from([]) })),
    ],
    [
      'surveys nothing',
      'the survey lists as usable the backend that commands get',
      () => ({ survey: async () => [] }),
    ],
  ])
})

describe('of code runners', () => {
  const make = ({ limits }) => createCodeRunner({ confinement, limits: { ...limits, spares: 0 } })
  const asking = change => sound => ({ run: request => sound.run({ ...request, ...change }) })
  const answering = change => sound => ({ run: async request => change(await sound.run(request)) })
  const limited =
    change =>
    (_, { limits }) =>
      make({ limits: { ...limits, ...change } })

  catches(runnerCases, make, [
    [
      'gives null where there is no value',
      'a run gives back the returned value, and none without return',
      answering(outcome => ({ value: null, ...outcome })),
    ],
    [
      'logs every line at one level',
      'the five levels are captured in order, each call as one line',
      answering(outcome => ({ ...outcome, logs: outcome.logs.map(line => ({ ...line, level: 'log' })) })),
    ],
    [
      'calls every failure an exception',
      'a process that ends early is a worker-exit',
      answering(outcome => ({ ...outcome, failure: { ...outcome.failure, kind: 'exception' } })),
    ],
    [
      'never sees a denial',
      'a denial is reported even if caught, and an ordinary error is not',
      answering(outcome => ({ ...outcome, sandbox: { ...outcome.sandbox, denied: false } })),
    ],
    [
      'keeps quiet about unfinished calls',
      'calls that are unfinished at the end are aborted and named',
      answering(outcome => ({ ...outcome, abortedCalls: undefined })),
    ],
    [
      'confines nothing',
      'Workspace Write changes nothing outside the workspace',
      asking({ mode: 'full-access' }),
    ],
    ['does not pass on hidden paths', 'a hidden file cannot be read', asking({ hidden: [] })],
    ['leaves the network on', 'a run has a network only if it is allowed', asking({ network: 'allow' })],
    [
      'only listens for a later abort',
      'a run that was stopped beforehand runs nothing',
      sound => ({
        run: request =>
          sound.run({ ...request, signal: request.signal?.aborted ? undefined : request.signal }),
      }),
    ],
    [
      'has no deadline unless asked',
      'a run that asks for no time budget gets the default one',
      sound => ({ run: request => sound.run({ timeoutMs: null, ...request }) }),
    ],
    [
      'takes calls one at a time',
      'calls overlap up to the limit and the rest queue',
      limited({ concurrentCalls: 1 }),
    ],
    [
      'ignores the output cap',
      'lines and value share the cap, and the fitting part is kept in whole characters',
      limited({ outputBytes: 1000 }),
    ],
  ])
})
