import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseSettings, readSavedText } from '@oda/config/internal'
import { type Catalog, defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'
import { type Definition, type PackageCode, type PackageManifest, packageManifestSchema } from '@oda/protocol'

const MANIFEST = 'oda-package.json'
const HALVES = ['host', 'browser'] as const

/** A package as a folder holds it. It is a definition as it stands. */
export interface SavedPackage extends Omit<PackageManifest, 'formatVersion'> {
  readonly code: PackageCode
}

export async function readPackageFolder(
  folder: string,
  catalog: Catalog = defaultCatalog,
): Promise<SavedPackage> {
  const path = join(folder, MANIFEST)
  const manifest = await readSavedText(path, catalog)
  if (manifest === undefined)
    throw new Refusal(catalog, 'PACKAGE_FOLDER_INCOMPLETE', { folder, missing: MANIFEST })
  const { name, purpose, idPrefix } = parseSettings(manifest, packageManifestSchema, path, catalog)
  const code: PackageCode = {}
  for (const half of HALVES) {
    const source = await readSavedText(join(folder, `${half}.js`), catalog)
    if (source !== undefined) code[half] = source
  }
  if (Object.keys(code).length > 0) return { name, purpose, idPrefix, code }
  throw new Refusal(catalog, 'PACKAGE_FOLDER_INCOMPLETE', { folder, missing: 'host.js or browser.js' })
}

/** Writes into a new or empty folder, so that nothing is ever overwritten. */
export async function writePackageFolder(
  folder: string,
  {
    name,
    purpose,
    idPrefix,
    code: given,
  }: Omit<SavedPackage, 'code'> & { readonly code: NonNullable<Definition['code']> },
  catalog: Catalog = defaultCatalog,
): Promise<void> {
  const [browser = given.browser, other = browser] = [given.browser, given.client].filter(text =>
    text?.trim(),
  )
  if (browser !== other) throw new Refusal(catalog, 'DEFINITION_BROWSER_HALF_TWICE', {})
  const code = { host: given.host, browser }
  const manifest: PackageManifest = { formatVersion: 1, name, purpose, idPrefix }
  const files = [
    ...HALVES.map(half => [`${half}.js`, code[half]] as const),
    [MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`] as const,
  ]
  const written: string[] = []
  try {
    await mkdir(folder, { recursive: true })
    if ((await readdir(folder)).length > 0) throw new Error('it is not empty')
    for (const [file, text] of files) {
      if (text === undefined) continue
      await writeFile(join(folder, file), text, { flag: 'wx' })
      written.push(join(folder, file))
    }
  } catch (error) {
    await Promise.allSettled(written.map(path => rm(path)))
    throw new Refusal(
      catalog,
      'PACKAGE_FOLDER_UNWRITABLE',
      { folder, problem: messageOf(error) },
      { cause: error },
    )
  }
}
