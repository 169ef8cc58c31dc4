import { isTypeScript } from '../../wire/source-files.js'
import type { FoundFile } from './find-file.js'
import { type Skimmed, skim } from './skim.js'

export interface Surroundings {
  /** The workspace's source file that an `import` in `file` means. */
  find(specifier: string, file: string): FoundFile | undefined
  /** What the file imports, by the host's parser. Empty if that cannot read it. */
  parseImports(file: string): readonly string[]
  /** Node will load `file`, whose `import()` of one of `specifiers` it cannot do. */
  redirect(file: string, specifiers: readonly string[], hasComputedImport: boolean): void
}

interface Entry extends Skimmed {
  /** The files behind `imports`, by specifier. */
  readonly targets: Map<string, FoundFile>
}

/** Tells which of the workspace's JavaScript files Node cannot load. All others are left to it. */
export class JavaScriptFiles {
  readonly #around: Surroundings
  readonly #entries = new Map<string, Entry>()
  readonly #taken = new Set<string>()

  constructor(surroundings: Surroundings) {
    this.#around = surroundings
  }

  /** Whether our loader must run this source file. */
  needsLoader(file: string): boolean {
    if (isTypeScript(file)) return true
    if (!this.#entries.has(file)) this.#survey(file)
    return this.#taken.has(file)
  }

  /** For files that Node turned out unable to link. All at once, so that no import sees half of a cycle. */
  take(files: readonly string[]): void {
    for (const file of files) this.#taken.add(file)
  }

  /** `root`, and the JavaScript files that it imports, however indirectly. */
  graphOf(root: string): string[] {
    const files = new Set([root])
    for (const file of files)
      for (const target of this.#entries.get(file)?.targets.values() ?? []) files.add(target.file)
    return [...files]
  }

  /** Decides for `root` and all that it leads to, before any of them runs. */
  #survey(root: string): void {
    const fresh = new Map<string, Entry>()
    const pending = new Set([root])
    for (const file of pending) {
      if (isTypeScript(file) || this.#entries.has(file)) continue
      const skimmed = skim(file)
      const entry = { ...skimmed, targets: this.#find(skimmed.imports, file) }
      this.#entries.set(file, entry)
      fresh.set(file, entry)
      for (const target of [...entry.targets.values(), ...this.#find(entry.lazyImports, file).values()])
        pending.add(target.file)
    }
    // Parsing is slow, so it only checks the files that skimming would take.
    for (const [file, { targets }] of this.#beyondNode(fresh)) {
      const real = this.#around.parseImports(file)
      for (const specifier of targets.keys()) if (!real.includes(specifier)) targets.delete(specifier)
    }
    for (const file of this.#beyondNode(fresh).keys()) this.#taken.add(file)
    for (const [file, entry] of fresh) if (!this.#taken.has(file)) this.#redirect(file, entry)
  }

  /** A hook cannot tell `import()` from `import.meta.resolve`, whose answers must stay as they are. */
  #redirect(file: string, { lazyImports, hasComputedImport, resolved }: Entry): void {
    const targets = this.#find(lazyImports, file)
    const ours = lazyImports.filter(
      name => (isTypeScript(name) || this.#isOurs(targets.get(name))) && !resolved.includes(name),
    )
    const computed = hasComputedImport && resolved.every(name => name !== undefined && !isTypeScript(name))
    if (ours.length > 0 || computed) this.#around.redirect(file, ours, computed)
  }

  #find(specifiers: readonly string[], file: string): Map<string, FoundFile> {
    const targets = new Map<string, FoundFile>()
    for (const specifier of new Set(specifiers)) {
      const found = this.#around.find(specifier, file)
      if (found) targets.set(specifier, found)
    }
    return targets
  }

  #isOurs(target: FoundFile | undefined): boolean {
    return target !== undefined && (isTypeScript(target.file) || this.#taken.has(target.file))
  }

  /** The entries that Node cannot link, themselves or through what they import. */
  #beyondNode(entries: ReadonlyMap<string, Entry>): Map<string, Entry> {
    const beyond = new Map<string, Entry>()
    const stopsNode = (target: FoundFile): boolean =>
      target.isCompleted || this.#isOurs(target) || beyond.has(target.file)
    for (let before = -1; before < beyond.size; ) {
      before = beyond.size
      for (const [file, entry] of [...entries].reverse())
        if (entry.isMisread || [...entry.targets.values()].some(stopsNode)) beyond.set(file, entry)
    }
    return beyond
  }
}
