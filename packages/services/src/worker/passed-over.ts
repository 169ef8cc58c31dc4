import type { ParamsOf } from '@oda/error-catalog'
import type { Tell } from '../tell.js'

export type Reason = ParamsOf<'FS_PASSED_OVER'>['reason']

/** More would not fit in a notice. */
const PATHS_KEPT = 10

/** Nearly every repository has these, so they are mentioned only to explain an empty result. */
const ORDINARY: readonly Reason[] = ['ignored', 'binary', 'hidden']

/** Counts paths by kind, and keeps the first few of each. */
export class Tally<Kind> extends Map<Kind, { paths: string[]; total: number }> {
  add(kind: Kind, path: string): void {
    const seen = this.get(kind) ?? { paths: [], total: 0 }
    if (seen.total++ < PATHS_KEPT) seen.paths.push(path)
    this.set(kind, seen)
  }
}

export function tellOfPassedOver(passedOver: Tally<Reason>, foundAny: boolean, tell: Tell): void {
  for (const [reason, { paths, total }] of passedOver) {
    if (foundAny && ORDINARY.includes(reason)) continue
    tell('FS_PASSED_OVER', { reason, total, paths: reason === 'hidden' ? [] : paths })
  }
}
