import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Definition, Half, PackageCode } from '@oda/types'
import { textOf } from './text-of.js'

export const halves: readonly Half[] = ['host', 'browser']

export interface CheckedDefinition {
  readonly name: string
  readonly purpose: string
  readonly code: PackageCode
  readonly plugin: { readonly idPrefix: string } | { readonly pluginId: string }
}

const hasText = (value: unknown): value is string => typeof value === 'string' && /\S/.test(value)

/** A copy that shares nothing with the caller's object. A blank half counts as left out. */
export function checkDefinition(definition: Definition, catalog: Catalog): CheckedDefinition {
  const { name, purpose } = definition
  if (!hasText(name)) throw new Refusal(catalog, 'DEFINITION_NAME_MISSING', {})
  if (!hasText(purpose)) throw new Refusal(catalog, 'DEFINITION_PURPOSE_MISSING', {})
  return {
    name,
    purpose,
    code: checkCode(definition.code, catalog),
    plugin: checkPlugin(definition, catalog),
  }
}

function checkCode(given: Definition['code'], catalog: Catalog): PackageCode {
  const code: PackageCode = {}
  for (const key of [...halves, 'client'] as const) {
    const source: unknown = given?.[key] ?? ''
    if (typeof source !== 'string') throw new Refusal(catalog, 'DEFINITION_CODE_NOT_TEXT', { half: key })
    if (!hasText(source)) continue
    const half = key === 'client' ? 'browser' : key
    if ((code[half] ??= source) !== source) throw new Refusal(catalog, 'DEFINITION_BROWSER_HALF_TWICE', {})
  }
  if (!code.host && !code.browser) throw new Refusal(catalog, 'DEFINITION_CODE_MISSING', {})
  return code
}

function checkPlugin({ idPrefix, pluginId }: Definition, catalog: Catalog): CheckedDefinition['plugin'] {
  if (pluginId !== undefined) {
    if (idPrefix !== undefined) throw new Refusal(catalog, 'DEFINITION_PLUGIN_AMBIGUOUS', {})
    return { pluginId }
  }
  if (idPrefix === undefined) throw new Refusal(catalog, 'DEFINITION_PLUGIN_MISSING', {})
  if (typeof idPrefix === 'string' && /^[a-z]{3,6}$/.test(idPrefix)) return { idPrefix }
  throw new Refusal(catalog, 'DEFINITION_PREFIX_INVALID', { idPrefix: textOf(idPrefix) })
}
