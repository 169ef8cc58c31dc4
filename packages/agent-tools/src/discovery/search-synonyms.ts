import { stemOf } from './search-words.js'

// The vocabulary of software work in general. Nothing here may be about one server's tool or one query.
// Commas separate rows, and `_` joins the two words of a phrase. In a row each word finds the others, but with `>` only those
// on the left find those on the right.

/** Short forms and spellings, which count nearly as much as the word itself. */
const SAME = `
  pr pull_request, mr merge_request, repo repository, org organization organisation, db database, dir directory folder,
  doc documentation, env environment, var variable, config configuration, msg message, info information, img image,
  js javascript, ts typescript, py python, md markdown, gh github, k8s kubernetes, cmd command, arg argument,
  param parameter, auth authentication, dep dependency, pkg package, lib library, func fn function, app application,
  id identifier, perf performance, prod production, stat statistic, spec specification, ref reference, desc description,
  regex regexp regular_expression, vuln vulnerability, dm direct_message, admin administrator, num number, btn button,
  a11y accessibility, ui user_interface, vm virtual_machine, txn transaction, acct account, cert certificate,
  analyze analyse, color colour, catalog catalogue, license licence, summarize summarise, email mail e_mail,
  login log_in logged_in sign_in signed_in, logout log_out sign_out, child children, person people, dupe duplicate,
  mkdir > create_directory, ls > list_directory list_file, rm > delete remove, mv > move, cp > copy, cat > read_file,
  show_me tell_me give_me > show, look_up look_for > search find, how_many > count, how_much > amount total`

const ACTIONS = `
  get retrieve fetch read, show view see display inspect check look examine > get list read retrieve find detail,
  load pull download dump print obtain > get fetch read retrieve, browse enumerate all every > list,
  search find lookup query, locate grep filter discover recall > search find query, find search get > list,
  list > find get, create add new, make generate build start open register insert submit set_up raise file_a file_an > create add,
  create add > write post, update edit modify change, set alter adjust amend replace patch rename fix > update edit,
  update edit change modify > patch set write, upgrade downgrade switch > update change, rename > move title name,
  delete remove, erase destroy drop discard forget clear purge wipe trash uninstall revoke get_rid > delete remove,
  stop cancel kill terminate abort end, quit exit shut > close stop, close resolve dismiss > state status, reopen > state status,
  run execute, evaluate eval > run execute, launch invoke start trigger kick_off > run trigger, retry restart > rerun,
  send post publish, notify tell announce say > send post message, leave write > add create post, reply respond answer,
  save store persist write, remember memorize > memory store add, overwrite > write replace update, append attach > add,
  attach > upload, upload push, copy clone duplicate fork, move relocate transfer, navigate go visit, open > navigate read,
  click tap press hit, type enter input fill, choose pick select, wait sleep pause delay, ask request, approve accept confirm,
  approve reject > review, subscribe watch follow, subscribe subscriber > subscription, bookmark favorite star, unsubscribe unwatch mute > subscription ignore, link connect relate associate, link relationship > relation,
  compress zip gzip, compare diff, calculate compute, sum add_up total plus, add > sum, analyze analysis diagnose investigate debug,
  enable activate turn_on, disable deactivate turn_off, enable disable > toggle update, grant give allow permit,
  sync refresh > update, combine > merge, undo revert rollback reset, sort order reorder, translate convert, schedule book,
  checkout > switch branch, scrape crawl extract > fetch content, export > get download, validate verify check,
  hide > archive, restore unarchive recover, invite > add member, share > permission`

const THINGS = `
  issue ticket bug, bug_report task problem > issue, error exception crash failure, error exception crash > issue,
  comment note remark, message chat, channel room, conversation thread discussion, reaction react emoji, label tag,
  user member person, teammate coworker colleague employee staff everyone > user member, collaborator contributor member,
  me my myself mine current_user > self whoami me authenticated_user current_user, account profile, username > user login, team group,
  customer client buyer, payment charge transaction, invoice bill, refund reimburse, price cost, coupon discount promo promotion voucher,
  money fund cash > balance payment amount, plan membership > subscription, dispute chargeback,
  ci pipeline build > workflow action job, deploy deployment version release, latest newest recent last,
  history log, log > console, html dom > page element, timeline activity history, change > diff commit, notification inbox, alert alarm warning,
  vulnerability cve advisory, vulnerability cve > security, secret credential password token, permission access,
  website site webpage web_page, website site webpage > url page browser, url link address, web internet online,
  http curl xhr ajax rest endpoint api > http request network fetch, image picture photo, picture capture > screenshot, screen viewport window,
  dialog popup modal prompt, field input textbox, button > element click, dropdown menu, size dimension, big large small > size, bigger larger smaller > resize,
  shell terminal bash console command_line cli, git npm pip python script > shell bash, process job, script program code, snippet > code, plugin extension package,
  disk local > file filesystem, codebase source > code file, document > file page, content text body, string > text,
  description > body, title name subject, detail information metadata, status state, structure tree hierarchy layout outline,
  table spreadsheet > database, database > table data_source, row record entry item, column field property attribute, schema structure, sql > query database,
  preference configuration option, configuration preference > setting, guide manual help tutorial > documentation, child sub nested,
  multiple several many batch bulk, count number total, event meeting appointment, meeting appointment > calendar,
  time date clock, place location, route direction, slow latency speed > performance, metric statistic, chart graph dashboard,
  previous back, board kanban > project, author owner creator, cron scheduled recurring,
  task todo, sprint cycle iteration milestone, contact lead > customer person, company organization workspace,
  server host machine instance, container pod, bucket blob > storage, coordinate latitude longitude > location geocode,
  nearby near > place location, timezone > time zone, weather forecast, news article, video recording replay, audio sound,
  math arithmetic > calculate sum, fact knowledge > memory, unstaged uncommitted > diff status, available exist > list`

const WEIGHT = { same: 0.95, action: 0.75, thing: 0.7 }

export interface Synonym {
  readonly stems: readonly string[]
  /** What a match counts for, where the word itself counts for 1. */
  readonly weight: number
}

let table: Map<string, Synonym[]> | undefined

/** The other ways to say a word or a phrase, which is given as its stems. */
export function synonymsOf(stems: readonly string[]): readonly Synonym[] {
  // Built on the first search, to keep it out of the command's start-up.
  table ??= readTable()
  const own = table.get(stems.join(' ')) ?? []
  // A short form has the synonyms of the long one too.
  const inherited = own
    .filter(({ weight }) => weight === WEIGHT.same)
    .flatMap(same => table?.get(same.stems.join(' ')) ?? [])
  return [...own, ...inherited]
}

function readTable(): Map<string, Synonym[]> {
  const synonyms = new Map<string, Synonym[]>()
  const phrasesIn = (text: string): string[][] =>
    (text.match(/\S+/g) ?? []).map(phrase => phrase.split('_').map(stemOf))
  for (const [rows, weight] of [
    [SAME, WEIGHT.same],
    [ACTIONS, WEIGHT.action],
    [THINGS, WEIGHT.thing],
  ] as const) {
    for (const row of rows.split(',')) {
      const [from = '', to = from] = row.split('>')
      const found = phrasesIn(to).map(stems => ({ stems, weight }))
      for (const key of phrasesIn(from).map(stems => stems.join(' '))) {
        const others = found.filter(({ stems }) => stems.join(' ') !== key)
        synonyms.set(key, [...(synonyms.get(key) ?? []), ...others])
      }
    }
  }
  return synonyms
}
