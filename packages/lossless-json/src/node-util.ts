/** The part of `node:util` that answers what plain JavaScript cannot, or cannot quickly. */
interface NodeUtil {
  readonly types: { readonly isProxy: (value: unknown) => boolean }
  inspect(value: unknown, options: object): string
}

interface MaybeNode {
  readonly process?: { getBuiltinModule?(name: 'node:util'): NodeUtil | undefined }
}

/** Found at run time, so that a browser's bundler sees no import. Without it the answers are the same, only slower. */
export const nodeUtil: NodeUtil | undefined = /* @__PURE__ */ (
  globalThis as MaybeNode
).process?.getBuiltinModule?.('node:util')

const isProxy = nodeUtil?.types.isProxy

/** Outside Node there is no telling. */
export function mayBeProxy(value: object): boolean {
  return isProxy === undefined || isProxy(value)
}
