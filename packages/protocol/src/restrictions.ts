import type { Access } from './access.js'

/**
 * A member of `Access` that a layer may not know. A layer lists those that it upholds in `enforces`, and work under
 * any other is refused.
 */
export type Restriction = 'reads' | 'memoryMiB' | 'processes'

export const restrictions: readonly Restriction[] = ['reads', 'memoryMiB', 'processes']

/** The first restriction that `access` asks for and `layer` does not declare. */
export function unenforced(
  access: Partial<Access>,
  layer: { readonly enforces?: readonly Restriction[] | undefined },
): Restriction | undefined {
  const asked = {
    reads: access.reads === 'workspace' && access.mode !== 'full-access',
    memoryMiB: access.memoryMiB !== undefined,
    processes: access.processes !== undefined,
  }
  return restrictions.find(restriction => asked[restriction] && !layer.enforces?.includes(restriction))
}
