import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { sample } from 'openapi-sampler'
import { describe, expect, test } from 'vitest'
import { connected, expectCompiles, partsOf, serve } from './support.js'

const examples = dirname(createRequire(import.meta.url).resolve('@readme/oas-examples/package.json'))
const files = ['2.0', '3.0', '3.1'].flatMap(version =>
  readdirSync(join(examples, version, 'json')).flatMap(name =>
    name.endsWith('.json') ? `${version}/json/${name}` : [],
  ),
)

async function open(file) {
  const server = await serve()
  const session = await connected({ shop: { spec: join(examples, file), baseUrl: server.url } })
  const [report] = await session.apis.settled()
  return { ...session, ...server, report }
}

describe.each([
  '3.0/json/parameters-style.json',
  '3.1/json/parameters-style.json',
  '3.0/yaml/parameters-style.yaml',
])('%s', file => {
  const values = { primitive: 'blue', array: ['blue', 'black'], object: { name: 'R', description: 'G' } }
  const { array, object } = values
  const lists = { array, object }
  const simple = 'blue | blue,black | name,R,description,G'
  const exploded = 'primitive=blue&array=blue&array=black&name=R&description=G'
  const joined = 'primitive=blue&array=blue,black&object=name,R,description,G'
  // The forms are those of the OpenAPI Specification's "Style Examples".
  const expected = {
    cookies_standard: [values, exploded.replaceAll('&', '; ')],
    cookies_form_nonExploded: [values, joined.replaceAll('&', '; ')],
    cookies_form_exploded: [values, exploded.replaceAll('&', '; ')],
    headers_standard: [values, simple],
    headers_simple_nonExploded: [values, simple],
    headers_simple_exploded: [values, 'blue | blue,black | name=R,description=G'],
    paths_standard: [values, '/anything/path/blue/blue,black/name,R,description,G'],
    paths_matrix_nonExploded: [
      values,
      '/anything/path/matrix/;primitive=blue/;array=blue,black/;object=name,R,description,G',
    ],
    paths_matrix_exploded: [
      values,
      '/anything/path/matrix/;primitive=blue/;array=blue;array=black/;name=R;description=G',
    ],
    paths_label_nonExploded: [values, '/anything/path/label/.blue/.blue,black/.name,R,description,G'],
    paths_label_exploded: [values, '/anything/path/label/.blue/.blue.black/.name=R.description=G'],
    paths_simple_nonExploded: [values, '/anything/path/simple/blue/blue,black/name,R,description,G'],
    paths_simple_exploded: [values, '/anything/path/simple/blue/blue,black/name=R,description=G'],
    query_standard: [values, `/anything/query?${exploded}`],
    query_form_nonExploded: [values, `/anything/query/form?${joined}`],
    query_form_exploded: [values, `/anything/query/form?${exploded}`],
    query_spaceDelimited_nonExploded: [
      lists,
      '/anything/query/spaceDelimited?array=blue%20black&object=name%20R%20description%20G',
    ],
    query_pipeDelimited_nonExploded: [
      lists,
      '/anything/query/pipeDelimited?array=blue%7Cblack&object=name%7CR%7Cdescription%7CG',
    ],
    query_deepObject_nonExploded: [
      { object },
      '/anything/query/deepObject?object%5Bname%5D=R&object%5Bdescription%5D=G',
    ],
    formData_standard: [
      { body: values },
      'primitive=blue&array=blue&array=black&object={"name":"R","description":"G"}',
    ],
    formData_form_nonExploded: [{ body: values }, joined],
    form_data_form_exploded: [{ body: values }, exploded],
    formData_spaceDelimited_nonExploded: [{ body: lists }, 'array=blue black&object=name R description G'],
    form_data_pipeDelimited_nonExploded: [{ body: lists }, 'array=blue|black&object=name|R|description|G'],
    form_data_deepObject_exploded: [{ body: { object } }, 'object[name]=R&object[description]=G'],
  }

  function arrived(name, request) {
    const { cookie, primitive, array, object } = request.headers
    if (name.startsWith('cookies')) return cookie
    if (name.startsWith('headers')) return [primitive, array, object].join(' | ')
    if (!name.startsWith('form')) return request.url
    return partsOf(request)
      .map(part => `${part.name}=${part.content}`)
      .join('&')
  }

  test('every operation arrives in its style', async () => {
    const { call, seen, report } = await open(file)
    expect(report.tools.map(tool => tool.name)).toEqual(Object.keys(expected))
    for (const [name, [args, form]] of Object.entries(expected)) {
      expect(await call(name, args), name).toMatchObject({ isError: false, value: { ok: true } })
      expect(arrived(name, seen.at(-1)), name).toBe(form)
    }
  })
})

/** The operations of an example in their order, with the parameters of their paths. */
function operationsOf(description) {
  const follow = part =>
    part?.$ref
      ? follow(
          part.$ref
            .split('/')
            .slice(1)
            .reduce((at, key) => at[key.replaceAll('~1', '/')], description),
        )
      : part
  return Object.entries(description.paths).flatMap(([path, written]) => {
    const item = follow(written)
    return Object.entries(item)
      .filter(([method]) => /^(get|put|post|delete|patch|head|options)$/.test(method))
      .map(([method, operation]) => {
        const all = [...(item.parameters ?? []), ...(operation.parameters ?? [])].map(follow)
        const inBody = all.find(parameter => parameter.in === 'body')
        const forms = follow(operation.requestBody)?.content ?? (inBody && { 'application/json': inBody })
        return { path, method, parameters: all.filter(parameter => parameter !== inBody), forms }
      })
  })
}

const asTexts = value =>
  [value].flat().map(item => (typeof item === 'object' ? JSON.stringify(item) : String(item)))

/** The fields that a value in the default style of a query or a form becomes. */
const fieldsOf = (name, value) =>
  value === null
    ? []
    : Object.entries(value.constructor === Object ? value : { [name]: value }).flatMap(([key, member]) =>
        asTexts(member).map(text => [key, text]),
      )

/** Values for the parameters whose `multipleOf` or `pattern` the sampler does not heed. */
const VALUES = { 'id-exclusive': 12, 'name-pattern': 'axb', 'complex-pattern': '0'.repeat(32) }
const valueFor = name => Object.entries(VALUES).find(([start]) => name.startsWith(start))?.[1]

/** Bodies for the operations whose samples break their schemas. No finite value fits that of `directCircular`. */
const BODIES = {
  directCircular: undefined,
  indirectCircular: { name: 'a', employer: { name: 'b', ceo: { name: 'c' } } },
  multipleCircular: { id: 'a', prev: { id: 'b', next: { id: 'c' } } },
  post_one_of_with_type: { event: 'a' },
  quirks_incompatibleNestedAllOf: { incompatible: 0, compatible: { name: 'a' } },
  number_enumSupport: {
    'enum *required': 0,
    'enum (with default) *required': 1,
    'enum (with example) *required': 1,
  },
  boolean_enumSupport: {
    'enum *required': true,
    'enum (with default) *required': false,
    'enum (with example) *required': true,
  },
}

const schemaExamples = files.filter(file =>
  /\/(schema-|parameters-(?!style)|circular|polymorphism|discriminators)/.test(file),
)

test.each(schemaExamples)(
  'every operation of %s takes a sample of its schemas, and sends just that',
  async file => {
    // Some of the examples' own sample values and defaults are wrong on purpose.
    const description = JSON.parse(readFileSync(join(examples, file), 'utf8'), (key, value) =>
      /^(example|examples|default)$/.test(key) && value?.constructor !== Object ? undefined : value,
    )
    const sampleOf = schema => sample(schema ?? {}, { skipReadOnly: true, quiet: true }, description)
    const { call, seen, report, declare } = await open(file)
    const operations = operationsOf(description)
    expect(report).toMatchObject({ warnings: [], tools: { length: operations.length } })
    const declarations = await declare('shop')
    const calls = []
    for (const [index, { path, method, parameters: all, forms }] of operations.entries()) {
      const { name } = report.tools[index]
      const parameters = all.filter(each => each.name !== 'Authorization')
      const [type, media] = Object.entries(forms ?? {})[0] ?? []
      const body = Object.hasOwn(BODIES, name) ? BODIES[name] : type && sampleOf(media.schema)
      const args = {
        ...Object.fromEntries(
          parameters.map(each => [each.name, valueFor(each.name) ?? sampleOf(each.schema)]),
        ),
        ...(body !== undefined && { body }),
      }
      expect((await call(name, args)).text, name).toBe('{"ok":true}')
      calls.push(`await tools.shop[${JSON.stringify(name)}](${JSON.stringify(args)})`)

      const request = seen.at(-1)
      const url = new URL(request.url, 'http://shop')
      const at = place => parameters.filter(each => each.in === place).map(each => each.name)
      const fieldsAt = place => at(place).flatMap(key => fieldsOf(key, args[key]))
      expect(
        {
          method: request.method,
          path: decodeURIComponent(url.pathname),
          query: [...url.searchParams],
          cookies: [...new URLSearchParams(request.headers.cookie?.replaceAll('; ', '&'))],
          headers: at('header').map(key => request.headers[key.toLowerCase()]),
        },
        name,
      ).toEqual({
        method: method.toUpperCase(),
        path: path.replace(/#.*/, '').replace(/\{(.+?)\}/g, (_, key) => args[key]),
        query: fieldsAt('query'),
        cookies: fieldsAt('cookie'),
        headers: at('header').map(key => asTexts(args[key]).join()),
      })
      if (body === undefined) expect(request.body, name).toBe('')
      else if (/json/.test(type)) expect(JSON.parse(request.body), name).toEqual(body)
      else {
        const fields = /multipart/.test(type)
          ? partsOf(request).map(part => [part.name, part.content])
          : [...new URLSearchParams(request.body)]
        const inForm = ([key, value]) =>
          media.encoding?.[key]?.style ? fieldsOf(key, value) : asTexts(value).map(text => [key, text])
        expect(fields, name).toEqual(Object.entries(body).flatMap(inForm))
      }
    }
    expectCompiles(declarations, calls)
  },
)

test('the declarations of all the examples compile', async () => {
  const apis = files.filter(file => !/webhooks/.test(file)).map(file => [file.replace(/\W/g, '_'), file])
  const session = await connected(
    Object.fromEntries(
      apis.map(([name, file]) => [`v${name}`, { spec: join(examples, file), baseUrl: 'http://127.0.0.1:9' }]),
    ),
  )
  const reports = await session.apis.settled()
  expect(session.log).toEqual([])
  expect(reports.flatMap(report => report.tools).length).toBeGreaterThan(400)
  expectCompiles(await session.declare(...reports.map(report => report.name)))
})
