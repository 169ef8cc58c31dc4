import { parseHostRule } from './host-list.js'

/** As in `10.*`, `10.0.0.0/8`, `0.0.0.0` and `[::]`. */
const MANY_ADDRESSES = [
  /^(?=.*\*)[\d.*]+(?::\d+)?$/,
  /^[\da-f.:[\]]+\/\d+$/i,
  /^(?:0\.0\.0\.0|\[?::\]?)(?::\d+)?$/,
]

/** What is wrong with an entry of `allowHosts`, and the entry that was probably meant. It never repeats a URL's password. */
export function hostAdvice(text: string): {
  fault: 'everything' | 'addresses' | 'port' | 'other'
  meant?: string
} {
  if (/^\*\.?(?::\w+)?$/.test(text)) return { fault: 'everything' }
  if (MANY_ADDRESSES.some(pattern => pattern.test(text))) return { fault: 'addresses' }
  if (parseHostRule(text.replace(/:[\w*-]*$/, ''))) return { fault: 'port' }
  const authority = text
    .trim()
    .replace(/^[a-z][\w+.-]*:\/\/(?:.*@)?/i, '')
    .replace(/[/?#].*/s, '')
  const meant = [authority.replace(/^[*.](?=\w)/, '*.'), `[${authority}]`].find(parseHostRule)
  return { fault: 'other', ...(meant && { meant }) }
}
