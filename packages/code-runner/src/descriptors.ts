import { closeSync, openSync } from 'node:fs'
import { devNull } from 'node:os'

/** Why the host cannot open so many more descriptors at this moment, or `undefined` if it can. */
export function shortageOf(descriptors: number): string | undefined {
  const trial: number[] = []
  try {
    while (trial.length < descriptors) trial.push(openSync(devNull, 'r'))
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'EMFILE' || code === 'ENFILE') return `the host has too many open files (${code})`
  } finally {
    for (const fd of trial) closeSync(fd)
  }
  return undefined
}
