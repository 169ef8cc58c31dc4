import { closeSync, openSync } from 'node:fs'
import { devNull } from 'node:os'
import { prepareProgram } from './program/prepare-program.js'

/** More than the parser's modules have open at once. */
const DESCRIPTORS = 16

let loaded: Promise<unknown> | undefined

/**
 * Node remembers for good that a module could not be loaded, so a host that was once short of descriptors could never
 * run a program again. While it is short, this rejects without trying.
 */
export async function loadParser(): Promise<void> {
  if (!loaded) {
    assertDescriptorsFree()
    // Any other failure is reported by the run's own program.
    loaded = prepareProgram('', { globals: [] }).catch(() => {})
  }
  await loaded
}

function assertDescriptorsFree(): void {
  const trial: number[] = []
  try {
    while (trial.length < DESCRIPTORS) trial.push(openSync(devNull, 'r'))
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'EMFILE' || code === 'ENFILE')
      throw new Error(`the host has too many open files (${code})`, { cause: error })
  } finally {
    for (const fd of trial) closeSync(fd)
  }
}
