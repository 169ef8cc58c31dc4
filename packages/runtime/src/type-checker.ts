import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { TypeCheck, TypeChecker } from '@oda/protocol'

/**
 * The checker of `@oda/type-check`, an optional peer. Any setting but `off` is refused without it. With `off` it is
 * not looked for until someone asks for a check. Either way the compiler is loaded only by the first check.
 */
export async function openTypeChecker(when: TypeCheck, catalog: Catalog): Promise<TypeChecker> {
  let opening = when === 'off' ? undefined : open(catalog)
  await opening
  let isClosed = false
  return {
    async check(request) {
      try {
        if (isClosed) throw new Refusal(catalog, 'RUNTIME_CLOSED', {})
        return await (await (opening ??= open(catalog))).check(request)
      } catch (error) {
        return { findings: [], incomplete: messageOf(error) }
      }
    },
    async close() {
      isClosed = true
      await (await opening?.catch(() => undefined))?.close()
    },
  }
}

async function open(catalog: Catalog): Promise<TypeChecker> {
  // The `try` also tells an app's bundler that the package may be absent.
  try {
    const { createTypeChecker } = await import('@oda/type-check')
    return createTypeChecker({ catalog })
  } catch (cause) {
    const isAbsent = /^(ERR_)?MODULE_NOT_FOUND$/.test((cause as NodeJS.ErrnoException).code ?? '')
    throw isAbsent ? new Refusal(catalog, 'CHECK_NOT_INSTALLED', {}, { cause }) : cause
  }
}
