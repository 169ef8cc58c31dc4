import { existsSync, readdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { nodeCommands } from '@oda/util/internal'
import type { Job } from '../backend.js'
import type { Layout } from '../layout.js'
import { ancestorsOf } from '../paths.js'
import { canRead } from '../readable.js'

// Landlock lets a process find a file that it may not read. This is what follows from that where reads are limited.

export function unreadableGaps({ workspace, readable }: Layout): string[] {
  const manifest = [workspace, ...ancestorsOf(workspace)]
    .map(folder => join(folder, 'package.json'))
    .find(existsSync)
  return [
    'Landlock cannot stop a program from learning whether an unreadable path exists, its size, times and link target, or the names that change in a folder that it watches.',
    'Under Landlock only the first process of a run or command can read its own /proc entry, so ps fails, and so does process.memoryUsage() in a Node that it starts.',
    ...(manifest === undefined || canRead(readable, manifest)
      ? []
      : [
          `A recent Node loads no .js file of the workspace, since it finds ${manifest} and cannot read it. Give the workspace a package.json.`,
        ]),
  ]
}

/** A shell stops at the first program that it finds, so Node's folder goes last if others in it would be in the way. */
export function withUsableSearchPath({ env, layout }: Job): Job['env'] {
  const [first, ...rest] = env.PATH?.split(delimiter) ?? []
  if (first !== dirname(process.execPath) || canRead(layout.readable, first)) return env
  const isInTheWay = readdirSync(first).some(
    name => !nodeCommands.includes(name) && rest.some(folder => existsSync(join(folder, name))),
  )
  return isInTheWay ? { ...env, PATH: [...rest, first].join(delimiter) } : env
}
