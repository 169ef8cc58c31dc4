import { closeSync, existsSync, readFileSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { decodeText, isWithin } from '@oda/util/internal'
import type { Guard } from '../files/guard.js'
import { openFile } from '../files/open-file.js'
import { trackedPaths } from './git-index.js'
import type { Progress } from './progress.js'
import { isUsableRule, RuleList } from './rule-list.js'

/** No real ignore file comes close. A larger one is passed over, which lists more, never less. */
const MAX_IGNORE_BYTES = 4 * 1024 * 1024
/** Enough for about half a million tracked files. */
const MAX_INDEX_BYTES = 64 * 1024 * 1024

/** The rules of one ignore file, for the paths under `base`, which ends in a separator. */
interface Layer {
  readonly base: string
  readonly rules: RuleList
}

interface State {
  readonly guard: Guard
  readonly progress: Progress
  /** Nearest first. */
  readonly layers: readonly Layer[]
  readonly isTracked: (real: string) => boolean
  /** True in an ignored folder that is entered for the sake of its tracked files. */
  readonly ignoresAll: boolean
}

/**
 * The ignore files that hold in one folder. As in git, the nearest one with a rule for a path decides, and
 * no rule applies to a tracked file.
 */
export class IgnoreRules {
  readonly #state: State

  /** The rules that the folders above `start` hand down. */
  static above(start: string, guard: Guard, progress: Progress): IgnoreRules {
    const home = isWithin(start, guard.workspace) ? guard.workspace : start
    const top = ancestry(home).findLast(isRepository) ?? home
    const none = new IgnoreRules({ guard, progress, layers: [], isTracked: () => false, ignoresAll: false })
    let rules = none.#with(top, '.git/info/exclude')
    for (const folder of ancestry(start)) {
      if (folder === top || !isWithin(folder, top)) continue
      const parent = dirname(folder)
      rules = (isRepository(parent) ? rules.withIndexIn(parent) : rules)
        .withFileIn(parent)
        .#forcedInto(folder)
    }
    return rules
  }

  private constructor(state: State) {
    this.#state = state
  }

  withFileIn(folder: string): IgnoreRules {
    return this.#with(folder, '.gitignore')
  }

  /** For a folder that has a `.git`. Its index is read when a rule first matches. */
  withIndexIn(folder: string): IgnoreRules {
    const base = join(folder, sep)
    let tracked: Set<string> | undefined
    const read = (): Set<string> => {
      // In a worktree or a submodule, `.git` is a file that names the folder.
      const named = /^gitdir: (.+)/.exec(this.#read(join(folder, '.git'), MAX_IGNORE_BYTES).toString())?.[1]
      return trackedPaths(this.#read(resolve(folder, named ?? '.git', 'index'), MAX_INDEX_BYTES))
    }
    return this.#changed({ isTracked: real => (tracked ??= read()).has(real.slice(base.length)) })
  }

  /** The path of a folder ends in a separator. */
  ignores(real: string): boolean {
    return this.#matches(real) && !this.#state.isTracked(real)
  }

  /** The rules inside a folder that is not ignored. A farther file that ignores it must not ignore its contents for that. */
  entering(folder: string): IgnoreRules {
    if (this.#matches(folder + sep)) return this.#changed({ ignoresAll: true })
    const layers = this.#state.layers.map(layer => {
      if (!this.#test(layer, folder + sep).ignored) return layer
      return { base: layer.base, rules: layer.rules.sparing(folder.slice(layer.base.length)) }
    })
    return this.#changed({ layers })
  }

  #matches(real: string): boolean {
    if (this.#state.ignoresAll) return true
    for (const layer of this.#state.layers) {
      const { ignored, unignored } = this.#test(layer, real)
      if (ignored || unignored) return ignored
    }
    return false
  }

  /** Naming an ignored folder overrules the files that ignore it. */
  #forcedInto(folder: string): IgnoreRules {
    if (!this.#matches(folder + sep)) return this.entering(folder)
    return this.#changed({
      layers: this.#state.layers.filter(layer => !this.#test(layer, folder + sep).ignored),
    })
  }

  #test({ base, rules }: Layer, real: string): { ignored: boolean; unignored: boolean } {
    return this.#state.progress.matching('a .gitignore rule', () => rules.test(real.slice(base.length)))
  }

  #with(folder: string, file: string): IgnoreRules {
    const { progress, layers } = this.#state
    const lines = decodeText(this.#read(join(folder, file), MAX_IGNORE_BYTES)).split(/\r?\n/)
    const usable = lines.filter(line => progress.matching('a .gitignore rule', () => isUsableRule(line)))
    if (usable.length === 0) return this
    return this.#changed({ layers: [{ base: join(folder, sep), rules: RuleList.of(usable) }, ...layers] })
  }

  #changed(changes: Partial<State>): IgnoreRules {
    return new IgnoreRules({ ...this.#state, ...changes })
  }

  /** Like git, takes an ignore file that cannot be read for an empty one. */
  #read(path: string, maxBytes: number): Buffer {
    const { guard } = this.#state
    try {
      const { fd, stats } = openFile(guard, guard.resolve('read', path))
      try {
        return stats.size > maxBytes ? Buffer.alloc(0) : readFileSync(fd)
      } finally {
        closeSync(fd)
      }
    } catch {
      return Buffer.alloc(0)
    }
  }
}

const isRepository = (folder: string): boolean => existsSync(join(folder, '.git'))

/** From the root down to `folder`. */
function ancestry(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [...ancestry(dirname(folder)), folder]
}
