import { existsSync, lstatSync, realpathSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, readlink, rename, rm, symlink } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { userConfigFolder } from '@oda/config/internal'
import { readPackageFolder, writePackageFolder } from '@oda/runtime'
import type { SavedPackage } from '@oda/services'

const LONGEST_NAME = 40
const OWN_FILES = ['oda-package.json', 'host.js', 'browser.js']
/** Beside the copies, a link to the `--package` that they were made from. */
const ORIGINAL = 'original'

type Content = Pick<SavedPackage, 'name' | 'purpose' | 'code'>

const essenceOf = ({ name, purpose, code }: Content): string =>
  JSON.stringify([name, purpose, code.host?.trim() ?? '', code.browser?.trim() ?? ''])
export const isSame = (one: Content | undefined, other: Content | undefined): boolean =>
  one !== undefined && other !== undefined && essenceOf(one) === essenceOf(other)

/** It lies in the config folder, which every Oda hides from programs and tools, whatever its workspace and config. */
export const keptRoot = (): string => join(userConfigFolder(), 'packages')

const copiesOf = (folder: string): string => join(keptRoot(), '.copies', basename(folder))
const entryAt = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false })

/** Whether Keep made this folder. */
export function isKeptCopy(folder: string): boolean {
  try {
    return (
      dirname(folder) === keptRoot() &&
      lstatSync(folder).isSymbolicLink() &&
      lstatSync(copiesOf(folder)).isDirectory()
    )
  } catch {
    return false
  }
}

export const holds = async (folder: string, saved: Content | undefined): Promise<boolean> =>
  isSame(await readPackageFolder(folder).catch(() => undefined), saved)

/** Whether Keep may replace it: neither the person nor another Oda has changed it since it held `known`. */
export async function isReplaceable(folder: string, known: Content | undefined): Promise<boolean> {
  if (!isKeptCopy(folder) || !(await holds(folder, known))) return false
  return (await readdir(folder)).every(name => OWN_FILES.includes(name))
}

export async function noteOriginal(folder: string, original: string): Promise<void> {
  const link = join(copiesOf(folder), ORIGINAL)
  await rm(link, { force: true })
  await symlink(resolve(original), link)
}

export function isCopyOf(folder: string, original: string): boolean {
  const link = join(copiesOf(folder), ORIGINAL)
  return existsSync(link) && realpathSync(link) === realpathSync(original)
}

export function unusedFolder({ name, idPrefix }: SavedPackage): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g)
  const base = join(keptRoot(), words?.join('-').slice(0, LONGEST_NAME) ?? idPrefix)
  let folder = base
  for (let number = 2; entryAt(folder) ?? entryAt(copiesOf(folder)); number++) folder = `${base}-${number}`
  return folder
}

/** A folder cannot be replaced in one step, but a link to one can. So `folder` is a link to the newest copy. */
export async function writeCopy(folder: string, saved: SavedPackage): Promise<void> {
  const copies = copiesOf(folder)
  await mkdir(copies, { recursive: true, mode: 0o700 })
  // The copy that is replaced stays until the next time, since an Oda that is starting may be reading it.
  const inUse = basename(await readlink(folder).catch(() => ''))
  for (const name of await readdir(copies))
    if (name !== inUse && name !== ORIGINAL) await rm(join(copies, name), { recursive: true })
  const copy = await mkdtemp(join(copies, 'copy-'))
  await writePackageFolder(copy, saved)
  await symlink(relative(keptRoot(), copy), `${copy}.link`)
  await rename(`${copy}.link`, folder)
}

export async function deleteCopies(folder: string): Promise<void> {
  for (const path of [folder, copiesOf(folder)]) await rm(path, { recursive: true, force: true })
}
