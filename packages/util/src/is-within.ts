import { sep } from 'node:path'

/** Whether `path` is `folder` or lies in it, by their text. */
export function isWithin(path: string, folder: string): boolean {
  return (
    path.startsWith(folder) &&
    (path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep))
  )
}

/** Whether a real folder holds devices or kernel settings, which only Full access may change. */
export function holdsKernelFiles(folder: string): boolean {
  return folder === '/' || folder === '/dev' || isWithin(folder, '/proc') || isWithin(folder, '/sys')
}
