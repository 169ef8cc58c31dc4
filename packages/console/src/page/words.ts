import type { AccessMode } from '@oda/protocol'

export const modeNames: Readonly<Record<AccessMode, string>> = {
  'read-only': 'Read Only',
  'workspace-write': 'Workspace Write',
  'full-access': 'Full access',
}

export function duration(ms: number): string {
  if (ms < 1) return '<1 ms'
  if (ms < 1000) return `${Math.round(ms)} ms`
  return ms < 60_000
    ? `${(ms / 1000).toFixed(1)} s`
    : `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`
}

export const count = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' })
const day = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' })
const dayAndYear = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

/** With the date, unless that is today. */
export function timeOfDay(at: number): string {
  const [then, now] = [new Date(at), new Date()]
  if (then.toDateString() === now.toDateString()) return clock.format(at)
  return `${(then.getFullYear() === now.getFullYear() ? day : dayAndYear).format(at)}, ${clock.format(at)}`
}

/** Marks that reorder text could make code read as other than it runs, so they are shown as escapes. */
export const visible = (text: string): string =>
  text.replace(/[\u202a-\u202e\u2066-\u2069]/g, mark => `\\u${mark.charCodeAt(0).toString(16)}`)
