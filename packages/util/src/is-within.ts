import { sep } from 'node:path'

/** Whether `path` is `folder` or lies in it, by their text. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep)
}

/** Whether a real folder holds devices or kernel settings, which only Full access may change. */
export function holdsKernelFiles(folder: string): boolean {
  return folder === '/' || folder === '/dev' || isWithin(folder, '/proc') || isWithin(folder, '/sys')
}
