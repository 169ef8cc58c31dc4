import { InvalidArgumentError } from 'commander'

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** `2h` ago, the start of `today` or `yesterday`, or a date with or without a time, local unless it has a zone. */
export function parseTime(text: string): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?)([smhdw])$/.exec(text) ?? []
  if (unit) return Date.now() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS]
  const now = new Date()
  const daysAgo = ['today', 'yesterday'].indexOf(text)
  if (daysAgo >= 0) return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime()
  const [, date, time = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/.exec(text) ?? []
  const parsed = Date.parse(`${date}T${time}`)
  // `Date.parse` takes the 30th of February for a day in March.
  if (date && !Number.isNaN(parsed) && new Date(date).toISOString().startsWith(date)) return parsed
  throw new InvalidArgumentError(
    'Write a time as 30m, 2h, 7d, today, yesterday, 2027-01-31 or "2027-01-31 14:00".',
  )
}

/** In the local time, in a form that `parseTime` reads. */
export const timeText = (time: number): string => new Date(time).toLocaleString('sv')

export function durationText(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`
}
