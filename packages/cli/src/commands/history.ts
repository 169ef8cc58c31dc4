import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { loadConfig } from '@oda/config'
import { defaultCatalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import {
  type FileHistory,
  fileHistory,
  type HistoryFilter,
  type HistorySummary,
  readItem,
} from '@oda/history'
import { historyFilterSchema } from '@oda/history/internal'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { EXIT_FAILED, EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { itemText } from '../history/item-text.js'
import { listText } from '../history/list-text.js'
import { parseTime } from '../history/times.js'
import { confirm } from '../setup/confirm.js'
import { appLog, printJson, printResult } from '../terminal/output.js'

interface ListFlags extends HistoryFilter, SharedFlags {
  readonly workspace?: string
  readonly limit: number
  readonly json?: boolean
}

const EXAMPLES = `
Every workspace is listed, unless --workspace names one.
A time is 30m, 2h or 7d ago, today, yesterday, 2027-01-31 or "2027-01-31 14:00".

Examples:
  oda history --since yesterday --until today
  oda history --workspace . --outcome failed
  oda history --tool 'github.create_*' --json
  oda history --text package.json
  oda history show 3f9a1c27b0de-4      its program, questions, calls and output`

export function addHistoryCommand(program: Command, finish: Finish): void {
  const outcomes = historyFilterSchema.shape.outcome.unwrap().options
  const history = program
    .command('history')
    .description('list the runs and direct calls on record, newest first')
    .option('--since <time>', 'only those that started at this time or later', parseTime)
    .option('--until <time>', 'only those that started before this time', parseTime)
    .option('--tool <name>', "only those that called this tool or server's tools; * stands for any text")
    .addOption(new Option('--outcome <outcome>', 'only those that ended so').choices(outcomes))
    .option('--text <text>', 'only those with this text in a title, program, call, question or output')
    .option('--all', 'also package starts, and the calls that packages make by themselves')
    .option('--limit <count>', 'how many to list', parseLimit, 50)
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
  history.action(() => withHistory(store => list(store, history.optsWithGlobals<ListFlags>())))
  history
    .command('show')
    .description('print one of them whole')
    .argument('<id>', 'as oda history lists it')
    .action((id: string) =>
      withHistory(async store => {
        const item = await readItem(store, id)
        if (!item) throw new Refusal(defaultCatalog, 'HISTORY_ITEM_UNKNOWN', { id })
        if (history.opts<ListFlags>().json) printJson(item)
        else printResult(itemText(item))
      }),
    )
  history
    .command('clear')
    .description('remove all that is on record, of every workspace; asks on a terminal, unless --yes')
    .configureHelp({ showGlobalOptions: false })
    .action(async () => finish(await clear(history.optsWithGlobals<ListFlags>())))
}

async function clear(flags: ListFlags): Promise<number> {
  // Whoever gives a filter means to keep the rest.
  const flag = Object.keys(historyFilterSchema.shape).find(name => name in flags)
  if (flag) throw new Refusal(defaultCatalog, 'HISTORY_CLEAR_FILTERED', { flag })
  const store = fileHistory()
  const question = `Remove the record and the observed result types of every workspace from ${store.folder}?`
  if (process.stdin.isTTY && !flags.yes && !(await confirm(question))) return EXIT_FAILED
  await store.clear()
  if (flags.json) printJson({ cleared: store.folder })
  else printResult(`Cleared the history in ${store.folder}.`)
  return EXIT_OK
}

function parseLimit(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a positive whole number.')
}

function withHistory(work: (store: FileHistory) => Promise<void>): Promise<void> {
  return work(fileHistory({ warn: line => appLog(`warning: ${line}`) })).catch((error: unknown) => {
    throw isRefusal(error)
      ? error
      : new Error(defaultCatalog.message('HISTORY_UNREADABLE', { problem: messageOf(error) }))
  })
}

async function list(store: FileHistory, { limit, json, ...flags }: ListFlags): Promise<void> {
  const filter = historyFilterSchema.parse(flags)
  const { workspace } = filter
  // The folder may be gone by now.
  if (workspace) filter.workspace = existsSync(workspace) ? realpathSync(workspace) : resolve(workspace)
  // A config with a mistake is no reason to refuse the record, and the commands that use it say what is wrong.
  const config = await loadConfig({ path: flags.config }).catch(() => undefined)
  if (config?.history === false)
    appLog(`warning: ${defaultCatalog.message('HISTORY_OFF', { path: config.path ?? '' })}`)
  const summaries: HistorySummary[] = []
  for await (const summary of store.list(filter)) if (summaries.push(summary) > limit) break
  const shown = summaries.slice(0, limit)
  if (json) printJson(shown)
  else if (shown.length > 0) printResult(listText(shown))
  else
    printResult(
      Object.keys(filter).length > 0
        ? 'Nothing on record matches.'
        : `Nothing is on record in ${store.folder}.`,
    )
  if (summaries.length > limit) appLog(`these are the newest ${limit}; --limit lists more.`)
}
