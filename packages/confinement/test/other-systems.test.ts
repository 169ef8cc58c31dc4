import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { defaultCatalog } from '@oda/error-catalog'
import { expect, test } from 'vitest'
import { resolveLayout } from '../src/layout.js'
import { usingOwnTemp } from '../src/seatbelt/apple-tools.js'
import { profileOptions } from '../src/seatbelt/profile.js'
import { accessTo, scratch } from './support.js'

/** The profile's rules, with the paths put in. */
function rulesFor(access, temp?) {
  const [, profile, ...parameters] = profileOptions(resolveLayout(access, defaultCatalog), temp)
  const paths = parameters.filter(text => text !== '-D').map(text => text.replace(/^P\d+=/, ''))
  return profile.replace(/\(param "P(\d+)"\)/g, (_, index) => paths[index]).split('\n')
}

test('in a Seatbelt profile a hidden path comes after all that is granted, and so wins', () => {
  const [workspace, more, parent] = [scratch(), scratch(), scratch()]
  const access = { ...accessTo(workspace), writable: [more], hidden: [`${more}/key`] }
  const rules = rulesFor(access, { parent, own: `${parent}/own` })
  const firstHiding = rules.findIndex(rule => rule.includes(`${more}/key`))
  expect(rules.slice(0, firstHiding)).toContain(`(allow file-write* (subpath ${more}))`)
  expect(rules.slice(firstHiding).filter(rule => !rule.startsWith('(deny '))).toEqual([])
  expect(rules.filter(rule => rule.startsWith('(allow network-outbound'))).toEqual([
    `(allow network-outbound (remote unix-socket (subpath ${workspace})))`,
    `(allow network-outbound (remote unix-socket (subpath ${parent}/own)))`,
  ])
})

test('a Read Only Seatbelt profile grants no folder, socket or certificate service', () => {
  const access = { ...accessTo(scratch(), 'read-only'), writable: [scratch()] }
  const granted = rulesFor(access, { parent: scratch() }).filter(rule => rule.startsWith('(allow'))
  expect(granted.filter(rule => /file-write|network|SecurityServer/.test(rule))).toEqual([
    '(allow file-write-data file-ioctl (literal "/dev/null" "/dev/zero" "/dev/dtracehelper") (subpath "/dev/fd"))',
  ])
})

test("the mktemp for macOS supplies a template in TMPDIR, and leaves a caller's own alone", () => {
  const [TMPDIR, cwd] = [scratch(), scratch()]
  const script = 'mktemp -d; mktemp -q -t "my app"; mktemp own.XXXXXX; echo "$xcrun_db"'
  const [file, ...args] = usingOwnTemp(['/bin/sh', '-c', script])
  const printed = execFileSync(file, args, { cwd, env: { TMPDIR, PATH: '/usr/bin:/bin' }, encoding: 'utf8' })
  expect(printed.replaceAll(TMPDIR, '')).toMatch(
    /^\/tmp\.\w{10}\n\/my app\.\w{10}\nown\.\w{6}\n\/xcrun_db\n$/,
  )
  expect(readdirSync(cwd)).toHaveLength(1)
})
