import { inspect } from 'node:util'

export type Namespace = Record<string, unknown>

/** Something that a file imports: another file, or a module that Node loads. */
export interface Loadable {
  /** What must run first. Throws if one of them cannot be compiled. */
  dependencies(): readonly Loadable[]
  /** Starts it unless it has started, and ends as it did. With `canWait` it may give a promise for that. */
  run(canWait: boolean): Promise<unknown> | undefined
  readonly hasRun: boolean
  /** Set if it cannot be run without waiting: the message that says so. */
  readonly requireRefusal?: string | undefined
  /** Its exports, as far as they are known by now. `seen` ends a cycle of re-exports. */
  namespace(seen?: Set<Loadable>): Namespace
}

export function emptyNamespace(): Namespace {
  const namespace = Object.create(null) as Namespace
  return Object.defineProperties(namespace, {
    [Symbol.toStringTag]: { value: 'Module' },
    // Otherwise each export is printed as `[Getter]`.
    [inspect.custom]: { value: () => ({ ...namespace }) },
  })
}

/** The first export of a name stays. */
export function addExport(namespace: Namespace, name: string, get: () => unknown): void {
  if (!(name in namespace)) Object.defineProperty(namespace, name, { get, enumerable: true })
}

/** What `import` sees of a CommonJS module: `module.exports` as the default, and each of its keys. */
export function addCommonJsExports(namespace: Namespace, exports: () => unknown): Namespace {
  addExport(namespace, 'default', exports)
  const whole = Object(exports()) as Namespace
  if (!Array.isArray(whole) && whole === exports())
    for (const name of Object.keys(whole)) addExport(namespace, name, () => whole[name])
  return namespace
}

const MOST_NAMED = 20

export function missingExport(specifier: string, name: string, namespace: Namespace): SyntaxError {
  const names = Object.keys(namespace)
  const known = names.length > 0 && names.length <= MOST_NAMED ? `. It exports ${names.join(', ')}` : ''
  return new SyntaxError(`The module '${specifier}' has no export named '${name}'${known}`)
}

/** `root` and all that it imports, each after its dependencies. Of a cycle, the one that is reached first comes last. */
export function inRunningOrder(root: Loadable): Loadable[] {
  const order: Loadable[] = []
  const seen = new Set([root])
  // Without recursion, so that the stack of an error has room for the program's frames.
  const path = [{ loadable: root, rest: root.dependencies().values() }]
  for (let last = path.at(-1); last; last = path.at(-1)) {
    const { value: next } = last.rest.next()
    if (!next) {
      order.push(last.loadable)
      path.pop()
    } else if (!seen.has(next)) {
      seen.add(next)
      path.push({ loadable: next, rest: next.dependencies().values() })
    }
  }
  return order
}
