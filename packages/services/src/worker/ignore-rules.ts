import { closeSync, existsSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { decodeText } from '@oda/util/internal'
import type { Guard } from '../files/guard.js'
import { openFile } from '../files/open-file.js'
import { isWithin } from '../files/real-path.js'
import type { Progress } from './progress.js'

/** No real ignore file comes close. A larger one is passed over, which lists more, never less. */
const MAX_IGNORE_BYTES = 4 * 1024 * 1024

/** The rules of one ignore file, for the paths under `base`, which ends in a separator. */
interface Layer {
  readonly base: string
  readonly rules: Ignore
}

const noRules = (): Ignore => ignore({ ignorecase: false, allowRelativePaths: true })

/** The ignore files that hold in one folder. The nearest one with a rule for a path decides, as in git. */
export class IgnoreRules {
  readonly #guard: Guard
  readonly #progress: Progress
  /** Nearest first. */
  readonly #layers: readonly Layer[]

  /** The rules that the folders above `start` hand down. */
  static above(start: string, guard: Guard, progress: Progress): IgnoreRules {
    const home = isWithin(start, guard.workspace) ? guard.workspace : start
    const top = ancestry(home).findLast(folder => existsSync(join(folder, '.git'))) ?? home
    let rules = new IgnoreRules(guard, progress, []).#with(top, '.git/info/exclude')
    for (const folder of ancestry(start)) {
      if (folder !== top && isWithin(folder, top))
        rules = rules.withFileIn(dirname(folder)).#forcedInto(folder)
    }
    return rules
  }

  private constructor(guard: Guard, progress: Progress, layers: readonly Layer[]) {
    this.#guard = guard
    this.#progress = progress
    this.#layers = layers
  }

  withFileIn(folder: string): IgnoreRules {
    return this.#with(folder, '.gitignore')
  }

  /** The path of a folder ends in a separator. */
  ignores(real: string): boolean {
    for (const layer of this.#layers) {
      const { ignored, unignored } = this.#test(layer, real)
      if (ignored || unignored) return ignored
    }
    return false
  }

  /** The rules inside a folder that is not ignored. A farther file that ignores it must not ignore its contents for that. */
  entering(folder: string): IgnoreRules {
    const layers = this.#layers.map(layer => {
      if (!this.#test(layer, folder + sep).ignored) return layer
      const literal = folder.slice(layer.base.length).replace(/[\\*?[\]]/g, '\\$&')
      return { base: layer.base, rules: noRules().add(layer.rules).add(`!/${literal}/`) }
    })
    return new IgnoreRules(this.#guard, this.#progress, layers)
  }

  /** Naming an ignored folder overrules the files that ignore it. */
  #forcedInto(folder: string): IgnoreRules {
    if (!this.ignores(folder + sep)) return this.entering(folder)
    const others = this.#layers.filter(layer => !this.#test(layer, folder + sep).ignored)
    return new IgnoreRules(this.#guard, this.#progress, others)
  }

  #test({ base, rules }: Layer, real: string): { ignored: boolean; unignored: boolean } {
    return this.#progress.matching('a .gitignore rule', () => rules.test(real.slice(base.length)))
  }

  #with(folder: string, file: string): IgnoreRules {
    const lines = this.#read(join(folder, file)).split(/\r?\n/)
    const usable = lines.filter(line => this.#progress.matching('a .gitignore rule', () => isUsable(line)))
    if (usable.length === 0) return this
    const layer = { base: join(folder, sep), rules: noRules().add(usable) }
    return new IgnoreRules(this.#guard, this.#progress, [layer, ...this.#layers])
  }

  /** Like git, takes an ignore file that cannot be read for an empty one. */
  #read(path: string): string {
    try {
      const { fd, stats } = openFile(this.#guard, this.#guard.resolve('read', path))
      try {
        return stats.size > MAX_IGNORE_BYTES ? '' : decodeText(readFileSync(fd))
      } finally {
        closeSync(fd)
      }
    } catch {
      return ''
    }
  }
}

/** A malformed rule matches nothing, and leaves the others in force. */
function isUsable(line: string): boolean {
  if (line === '' || line.startsWith('#')) return false
  try {
    noRules().add(line).test('probe')
    return true
  } catch {
    return false
  }
}

/** From the root down to `folder`. */
function ancestry(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [...ancestry(dirname(folder)), folder]
}
