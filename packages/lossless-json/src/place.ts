import { formatPath } from './format-path.js'

/** An object on the way down from the root. A chain of these costs less to keep than stacks of keys and objects. */
export interface Place {
  readonly parent: Place | undefined
  /** What the parent holds the object under. It means nothing at the root. */
  readonly key: string | number
  readonly value: object
  readonly depth: number
  /** An object's keys, once they have been listed. A list has none. */
  names: readonly string[] | undefined
}

/** Whether `value` is the object at `place` or one of those that hold it. */
export function isWithin(place: Place | undefined, value: object): boolean {
  for (let at = place; at; at = at.parent) if (at.value === value) return true
  return false
}

/** The path of the object at `place`, or of its member `key`. */
export function pathTo(place: Place | undefined, key?: string | number): string {
  const keys = key === undefined ? [] : [key]
  for (let at = place; at?.parent; at = at.parent) keys.push(at.key)
  return formatPath(keys.toReversed())
}
