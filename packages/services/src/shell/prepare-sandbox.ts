import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access, Confinement, Sandbox } from '@oda/protocol'
import { unenforced } from '@oda/protocol/internal'

/** Refuses an access with a restriction that the confinement may ignore. */
export async function prepareSandbox(
  confinement: Confinement,
  access: Access,
  catalog: Catalog,
): Promise<Sandbox> {
  const restriction = unenforced(access, confinement)
  if (restriction) throw new Refusal(catalog, 'RESTRICTION_UNENFORCED', { restriction, layer: 'confinement' })
  return confinement.prepare(access)
}
