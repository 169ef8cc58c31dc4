import { shortageOf } from './descriptors.js'
import { parserScript } from './parser-script.js'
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
    const shortage = shortageOf(DESCRIPTORS)
    if (shortage) throw new Error(shortage)
    // In an app's bundle the parser's addon is missing, and so is its script, whose error says what to do.
    // Any other failure is reported by the run's own program.
    loaded = prepareProgram('', { globals: [] }).catch(parserScript)
  }
  await loaded
}
