import { expect, test } from 'vitest'
import { HostList, parseHostRule } from '../src/internal.js'

test.each([
  ['registry.example', 'registry.example', false, undefined],
  ['Registry.EXAMPLE.:80', 'registry.example', false, 80],
  ['*.example.org:443', 'example.org', true, 443],
  ['bücher.example', 'xn--bcher-kva.example', false, undefined],
  ['my_db:65535', 'my_db', false, 65535],
  ['127.0.0.1:5432', '127.0.0.1', false, 5432],
  ['0x7f.1', '127.0.0.1', false, undefined],
  ['[0:0::1]:80', '::1', false, 80],
])('%s is a host rule', (text, host, wildcard, port) => {
  expect(parseHostRule(text)).toEqual({ host, wildcard, port })
})

test.each(
  [
    ['', ' a.example', 'a.example\n', 'a.example,b.example', '.example', 'a..example', 'a%2eexample'],
    ['https://a.example', 'a.example/path', 'a.example?x', 'me@a.example', '10.0.0.0/8'],
    ['*', '*:80', '*.', '*example.org', 'a.*.org', '*.*.org', '＊.org', '10.*', '*.0.0.1', '*.[::1]'],
    ['0.0.0.0', '0', '[::]:80', '::1', '[::1', '[x]', '1.2.3.4.5'],
    ['a.example:', 'a.example:0', 'a.example:65536', 'a.example:http', 'a.example:*', ':80'],
  ].flat(),
)('%j is no host rule', text => {
  expect(parseHostRule(text)).toBeUndefined()
  expect(() => new HostList([text])).toThrow(`allowHosts: ${JSON.stringify(text)} is not a host`)
})

test.each([
  ['registry.example', 8080, true],
  ['REGISTRY.example.', 443, true],
  ['a.registry.example', 443, false],
  ['registry.example.org.test', 443, false],
  ['a.b.example.org', 443, true],
  ['example.org', 443, false],
  ['.example.org', 443, false],
  ['badexample.org', 443, false],
  ['other.test/.example.org', 443, false],
  ['other.test@registry.example', 443, false],
  ['127.0.0.1', 5432, true],
  ['2130706433', 5432, true],
  ['127.0.0.1', 5433, false],
  ['localhost', 5432, false],
  ['::1', 80, true],
  ['[0::1]', 80, true],
  ['[::1]:80', 80, false],
  ['', 80, false],
])('a list allows %j on port %i: %s', (host, port, allowed) => {
  const list = new HostList(['registry.example', '*.example.org', '127.0.0.1:5432', '[::1]:80'])
  expect(list.allows(host, port)).toBe(allowed)
})
