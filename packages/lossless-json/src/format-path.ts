import { clipEnd } from '@oda/util/clip/internal'

const PLAIN_KEY = /^[A-Za-z_$][\w$]*$/
/** Characters of a key that a path shows. A path goes into messages, and a key can be any length. */
const LONGEST_KEY = 200
/** What `JSON.stringify` leaves as it is although a terminal or a page would act on it. */
const INVISIBLE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g

/** A path as code would write it: `rows[0].id`, `headers["content-type"]`. No segments give the empty string. */
export function formatPath(segments: readonly (string | number)[]): string {
  let path = ''
  for (const segment of segments) {
    if (typeof segment === 'number') path += `[${segment}]`
    else if (segment.length <= LONGEST_KEY && PLAIN_KEY.test(segment)) path += path ? `.${segment}` : segment
    else path += `[${quote(segment)}]`
  }
  return path
}

export function quote(key: string): string {
  return JSON.stringify(clipEnd(key, LONGEST_KEY)).replace(
    INVISIBLE,
    mark => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
