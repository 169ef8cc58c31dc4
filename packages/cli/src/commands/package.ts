import { basename, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { messageOf } from '@oda/error-catalog'
import type { PackageError } from '@oda/protocol'
import { readPackageFolder, writePackageFolder } from '@oda/runtime'
import type { Command } from 'commander'
import { EXIT_FAILED, EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted } from '../interrupt.js'
import { packageTemplate } from '../package-template.js'
import { withSession } from '../session.js'
import { startPackage } from '../session-packages.js'
import { printError, printResult } from '../terminal/output.js'

const EXAMPLES = `
A package is a folder with oda-package.json, and host.js, browser.js or both.
Its host half is trusted like a terminal command.

Examples:
  oda package new my-tools
  oda package check my-tools
  oda run --package my-tools -e 'return await tools.count_words({ path: "my-tools/host.js" })'`

export function addPackageCommand(program: Command, finish: Finish): void {
  const group = program
    .command('package')
    .description('make or check a package folder')
    .addHelpText('afterAll', EXAMPLES)
  group
    .command('new')
    .description('make a working package in a new or empty folder')
    .argument('<dir>')
    .action(async (folder: string) => {
      await writePackageFolder(folder, packageTemplate(basename(resolve(folder))))
      printResult(
        `Made a package in ${folder}. Edit its host.js, check it with "oda package check", and use it with --package.`,
      )
    })
  const check = group
    .command('check')
    .description('parse both halves, start the host half once, and list what it registers')
    .argument('<dir>')
  check.action(async (folder: string) =>
    finish(await checkFolder(folder, check.optsWithGlobals<SharedFlags>())),
  )
}

type Problem = Pick<PackageError, 'message' | 'stack'>

function withPlace({ message, stack }: Problem): string {
  const place = stack?.match(/^ +at .*\/(host\.js:\d+:\d+)/m)?.[1]
  return place ? `${message} (at ${place})` : message
}

function checkFolder(folder: string, flags: SharedFlags): Promise<number> {
  return untilInterrupted(signal =>
    withSession(
      flags,
      async session => {
        const chat = await session.openChat({ toolMode: 'direct' }, signal)
        const problems: Problem[] = []
        chat.subscribe(event => event.type === 'package-errored' && problems.push(event.error))
        try {
          const saved = await readPackageFolder(folder)
          const { state, tools, handlers, waitingFor, hints = [] } = await startPackage(chat, saved, signal)
          // Node reports a rejection that the start left unhandled only once this tick is over.
          await setImmediate()
          await chat.close()
          const lists = Object.entries({ Tools: tools, Handlers: handlers, 'Waiting for': waitingFor })
          const listed = lists
            .filter(([, names]) => names.length > 0)
            .map(([label, names]) => `${label}: ${names.join(', ')}`)
          printResult(
            [`${saved.name} ${state === 'running' ? 'starts' : 'parks'}.`, ...listed, ...hints].join('\n'),
          )
        } catch (error) {
          // A failed start was also reported as an event.
          problems.splice(0, problems.length, { message: messageOf(error), stack: problems[0]?.stack })
        }
        for (const problem of problems) printError(withPlace(problem))
        return problems.length > 0 ? EXIT_FAILED : EXIT_OK
      },
      { records: true },
    ),
  )
}
