import { describe, expect, test } from 'vitest'
import { isTooLong, SearchIndex } from '../src/discovery/search-index.js'

const tool = (name, description = '', more = {}) => ({ name, path: name.split('.'), description, ...more })
const toolsOf = descriptions => Object.entries(descriptions).map(([name, text]) => tool(name, text))
const found = (tools, query) => new SearchIndex().search(tools, query).map(({ name }) => name)

describe('an exact name', () => {
  const tools = toolsOf({
    'my-crm.sum_sum': 'Get sum: get the sum in my CRM, with tools. Größe. 2fa. Do it.',
    'my-crm.get_sum_total': 'Get the sum.',
    'my-crm.get-sum': '',
    'my-crm.größe': '',
    'my-crm.2fa': '',
    'my-crm.do it': '',
    'other.read_file': 'Read a file.',
    'other.Read_File': 'Read a file.',
    read_file: '',
  })

  test.each([
    ['my-crm.get-sum', 'my-crm.get-sum'],
    [' get-sum\n', 'my-crm.get-sum'],
    ['get_sum', 'my-crm.get-sum'],
    ['MY_CRM.GET_SUM', 'my-crm.get-sum'],
    ['tools.my_crm.get_sum', 'my-crm.get-sum'],
    ['tools["my-crm"]["get-sum"]', 'my-crm.get-sum'],
    ['my-crm__get-sum', 'my-crm.get-sum'],
    ['gr__e', 'my-crm.größe'],
    ['_2fa', 'my-crm.2fa'],
    ['do_it', 'my-crm.do it'],
    ['read_file', 'read_file'],
    ['tools.read_file', 'read_file'],
    ['other.Read_File', 'other.Read_File'],
  ])('%j is first', (query, name) => {
    expect(found(tools, query)[0]).toBe(name)
  })

  test('that several servers have gives each of them before any other tool', () => {
    const servers = toolsOf({ 'a.ping_host': 'Ping. Ping a host.', 'b.ping': '', 'c.ping': '' })
    expect(found(servers, 'ping')).toEqual(['b.ping', 'c.ping', 'a.ping_host'])
  })
})

describe('a word', () => {
  const tools = toolsOf({
    evaluate: 'Evaluates JavaScript.',
    fork: 'Forks on GitHub.',
    getIssue: '',
    parseHTMLPage: '',
    notify: 'Delivers notifications.',
    stacktrace: '',
    choose: 'Uses a drop down.',
    merge: 'Merges a pull request.',
    fields: 'Has custom fields.',
    crm: 'Has customers.',
  })

  test.each([
    ['javascript', 'evaluate'],
    ['JavaScript', 'evaluate'],
    ['js', 'evaluate'],
    ['github', 'fork'],
    ['issues', 'getIssue'],
    ['html', 'parseHTMLPage'],
    ['delivering', 'notify'],
    ['notifica', 'notify'],
    ['notifcations', 'notify'],
    ['isuse', 'getIssue'],
    ['stack trace', 'stacktrace'],
    ['dropdown', 'choose'],
    ['PRs', 'merge'],
    ['ticket', 'getIssue'],
    ['customer', 'crm'],
    ['custom', 'fields'],
    ['for', 'fork'],
  ])('%j finds %s', (query, name) => {
    expect(found(tools, query)[0]).toBe(name)
  })

  test.each(['zebra', 'what is it for', '?!', 'constructor', '__proto__'])('%j finds nothing', query => {
    expect(found(tools, query)).toEqual([])
  })
})

describe('a description in another language', () => {
  const tools = toolsOf({
    zh1: '查询指定城市的天气预报',
    zh2: '在GitHub仓库中创建新的工单',
    ja1: 'カレンダーに新しい予定を追加します',
    ja2: 'プルリクエストをマージする',
    th1: 'ค้นหาร้านอาหารใกล้เคียง',
    th2: 'ส่งข้อความถึงลูกค้า',
    ko1: '저장소에서 이슈를 생성합니다',
    ko2: 'Slack에서 책을 주문',
    ru1: 'Создаёт новую задачу в проекте',
    ru2: 'Удаление файлов',
    de1: 'Erstellt Kundenrechnungen',
    de2: 'Ändert die Größe eines Bildes',
    fr: 'Crée un événement',
    es: 'Busca una cancion',
    hi1: 'मौसम की जानकारी',
    hi2: 'किताब खोजें',
    ar: 'إِرْسَال رِسَالَة',
  })

  test.each([
    ['天气', 'zh1'],
    ['预报', 'zh1'],
    ['创建工单', 'zh2'],
    ['github', 'zh2'],
    ['予定の追加', 'ja1'],
    ['ｶﾚﾝﾀﾞｰ', 'ja1'],
    ['リクエスト', 'ja2'],
    ['อาหาร', 'th1'],
    ['ข้อความ', 'th2'],
    ['이슈 생성', 'ko1'],
    ['저장소를', 'ko1'],
    ['책', 'ko2'],
    ['주문하기', 'ko2'],
    ['slack', 'ko2'],
    ['задачи', 'ru1'],
    ['СОЗДАЕТ', 'ru1'],
    ['файлы', 'ru2'],
    ['erstellen', 'de1'],
    ['Rechnung', 'de1'],
    ['grosse', 'de2'],
    ['Bilder', 'de2'],
    ['evenement', 'fr'],
    ['cre\u0301e', 'fr'],
    ['canción', 'es'],
    ['मौसम', 'hi1'],
    ['किताबें', 'hi2'],
    ['رسالة', 'ar'],
  ])('is found by %j', (query, name) => {
    expect(found(tools, query)[0]).toBe(name)
  })

  test('has its words counted without spaces', () => {
    expect([isTooLong('天气预报'), isTooLong('查询城市天气'.repeat(6))]).toEqual([false, true])
  })
})

describe('the order', () => {
  test('a first sentence that the query covers counts like a name', () => {
    const tools = toolsOf({
      'api.repos/list-pull-requests-associated-with-commit': 'List pull requests associated with a commit',
      'api.repos/get-commit': 'Get a commit',
      'api.pulls/list': 'List pull requests',
    })
    expect(found(tools, 'list open pull requests')[0]).toBe('api.pulls/list')
  })

  test('puts a word in the name before one in the summary, the title, a verb, the rest and an argument', () => {
    const method = { properties: { method: { enum: ['get_zebra'] } }, required: ['method'] }
    const tools = [
      tool('argument', '', { inputSchema: { properties: { zebraId: {} } } }),
      tool('rest', 'Feeds animals. Also a zebra.'),
      tool('verb', '', { inputSchema: method }),
      tool('title', '', { title: 'Zebra feeder' }),
      tool('summary', 'Feeds a zebra.'),
      tool('feed_zebra'),
    ]
    expect(found(tools, 'zebra')).toEqual(['feed_zebra', 'summary', 'title', 'verb', 'rest'])
    expect(found(tools.slice(0, 2), 'zebra')).toEqual(['rest', 'argument'])
  })

  const tools = [
    'shop.delete_order_note',
    'shop.delete_order',
    'shop.create_order',
    'shop.get_order',
    'shop.list_orders',
    'cafe.list_orders',
  ].map(name => tool(name))

  test.each([
    ['remove an order', 'shop.delete_order'],
    ['make an order', 'shop.create_order'],
    ['order', 'shop.get_order'],
    ['which orders are there', 'shop.list_orders'],
    ['orders in the cafe', 'cafe.list_orders'],
  ])('for %j starts with %s', (query, name) => {
    expect(found(tools, query)[0]).toBe(name)
  })

  test('puts the word itself before a synonym', () => {
    expect(found(toolsOf({ a: 'An issue.', b: 'A ticket.' }), 'ticket')).toEqual(['b', 'a'])
  })

  test('leaves out a match that is far weaker than the best', () => {
    const zoo = toolsOf({ feed_zebra: 'Feeds a zebra hay.', barn: 'Keeps things. Hay too.' })
    expect(found(zoo, 'feed zebra hay')).toEqual(['feed_zebra'])
    expect(found(zoo, 'hay')).toEqual(['feed_zebra', 'barn'])
  })
})

test('exports of the same name are found in each of their files', () => {
  const exported = file => ({ name: 'openBugs', path: [file, 'openBugs'], description: 'Counts them.' })
  const [web, app] = [exported('.oda/programs/web.ts'), exported('.oda/programs/mobile.ts')]
  expect(new SearchIndex().search([web, app], 'mobile bugs')).toEqual([app, web])
})

test('a tool that is replaced loses its old words, also as prefixes and typos', () => {
  const index = new SearchIndex()
  const [before, after] = [[tool('feed', 'Zebras.')], [tool('feed', 'Giraffes.')]]
  expect(index.search(before, 'zebra')).toEqual(before)
  for (const query of ['zebra', 'zeb', 'zebbras']) expect(index.search(after, query)).toEqual([])
  expect(index.search(after, 'giraffe')).toEqual(after)
  expect(index.search(before, 'zeb')).toEqual(before)
})

test('a schema of any shape is read as far as it makes sense', () => {
  const properties = { a: null, b: true, c: { enum: [1, null, 'zebra'], description: 7 }, d: { enum: 'x' } }
  const tools = [
    tool('odd', '', { inputSchema: { properties, required: 'c' } }),
    tool('none', '', { inputSchema: { properties: null } }),
  ]
  expect(found(tools, 'zebra')).toEqual(['odd'])
})
