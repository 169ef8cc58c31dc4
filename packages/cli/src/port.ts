import { InvalidArgumentError } from 'commander'

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text)
  throw new InvalidArgumentError('It must be a port from 1 to 65535, or 0 for any free one.')
}
