type AnyFunction = (...args: unknown[]) => unknown
type Around = (proceed: () => unknown, args: unknown[], self: unknown) => unknown

/** Puts `around` in place of a method, and returns the function that puts the method back. */
export function wrap(owner: object, name: string, around: Around): () => void {
  const methods = owner as Record<string, AnyFunction | undefined>
  const original = methods[name]
  if (!original) return () => {}
  methods[name] = function (this: unknown, ...args): unknown {
    return around(() => original.apply(this, args), args, this)
  }
  return () => void (methods[name] = original)
}
