import { resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { JobControls, Packages, PackageVersion } from '@oda/protocol'
import { writePackageFolder } from '@oda/runtime'
import { endOf } from '@oda/util/internal'
import type { Clipped, Input, Method, Output } from '../wire.js'
import { Answers } from './answers.js'
import type { Chats } from './chats.js'
import { clip, failureText, pageOf, shownValue, summarizeCall } from './summaries.js'

export type Handlers = { readonly [M in Method]: (input: Input<M>) => Output<M> | Promise<Output<M>> }

const CALLS_PER_PAGE = 50
const LINES_PER_PAGE = 200
const LINE_CHARACTERS = 2000
const JOB_CHARACTERS = 20_000
const FAILURE_CHARACTERS = 100_000
const ARGUMENT_CHARACTERS = 500_000
const DESCRIPTION_CHARACTERS = 300

const nullAfter = (work: Promise<unknown>): Promise<null> => work.then(() => null)

export function createHandlers(chats: Chats, workspace: string, catalog: Catalog): Handlers {
  function found<T>(thing: T | undefined, what: string): T {
    if (thing === undefined) throw new Refusal(catalog, 'CONSOLE_ITEM_GONE', { what })
    return thing
  }

  const packagesOf = (chatId: string): Omit<Packages, 'close'> => chats.get(chatId).chat.controls.packages
  const jobsOf = (chatId: string): JobControls => found(chats.get(chatId).chat.controls.jobs, 'job')
  const versionOf = ({ chatId, pluginId, packageId }: Input<'code'>): PackageVersion =>
    found(
      packagesOf(chatId)
        .inspect(pluginId)
        .versions.find(version => version.packageId === packageId),
      'version',
    )
  const callHandler = async ({
    chatId,
    pluginId,
    method,
    args,
    startId,
  }: Input<'callHandler'>): Promise<Json> =>
    packagesOf(chatId).callHandler(pluginId, method, args as Json, startId)
  const answers = new Answers()

  return {
    program: ({ chatId, runId }) => chats.get(chatId).run(runId).program,
    calls({ chatId, runId, page }) {
      const shown = pageOf(chats.get(chatId).run(runId).calls, CALLS_PER_PAGE, page)
      return { ...shown, items: shown.items.map(call => summarizeCall(chatId, call)) }
    },
    call({ chatId, runId, callId }) {
      const watched = chats.get(chatId)
      const { calls } = runId === undefined ? watched.chat.controls.history() : watched.run(runId)
      return found(
        calls.find(call => call.callId === callId),
        'call',
      )
    },
    lines({ chatId, runId, page }) {
      const shown = pageOf(chats.get(chatId).run(runId).end?.outcome.logs ?? [], LINES_PER_PAGE, page)
      return {
        ...shown,
        items: shown.items.map(({ level, text }) => ({ level, ...clip(text, LINE_CHARACTERS) })),
      }
    },
    ending({ chatId, runId }) {
      const {
        value,
        failure,
        sandbox,
        abortedCalls = [],
        logs,
      } = found(chats.get(chatId).run(runId).end, 'output').outcome
      return {
        value: value === undefined ? undefined : shownValue(value),
        failure: failure && failureText(failure, FAILURE_CHARACTERS, catalog),
        sandbox,
        abortedCalls,
        lineCount: logs.length,
      }
    },
    async run({ code, mode }) {
      const chat = await chats.forEditor(mode)
      return new Promise((started, refused) => {
        const calling = chat.controls.call(
          'run_code',
          { code },
          {
            onEvent: event =>
              event.type === 'run-started' && started({ chatId: chat.id, runId: event.runId }),
          },
        )
        void calling.then(result => refused(new Error(result.text)))
      })
    },
    check: async ({ code, mode }) =>
      (await chats.forEditor(mode)).controls.check?.(code) ?? {
        findings: [],
        incomplete: catalog.message('CHECK_NOT_INSTALLED', {}),
      },
    stopRun: ({ chatId, runId }) => chats.get(chatId).chat.controls.stopRun(runId),
    jobOutput({ chatId, jobId }) {
      const { stdout, stderr } = jobsOf(chatId).output(jobId)
      const end = (text: string): Clipped => ({ text: endOf(text, JOB_CHARACTERS), length: text.length })
      return { stdout: end(stdout), stderr: end(stderr) }
    },
    stopJob: ({ chatId, jobId }) => nullAfter(jobsOf(chatId).stop(jobId)),
    question({ chatId, questionId }) {
      const watched = chats.get(chatId)
      const question = found(
        watched.chat.controls.questions().find(open => open.questionId === questionId),
        'question',
      )
      const runTitle = watched.chat.controls.history().runs.find(run => run.runId === question.runId)?.title
      if (question.kind !== 'tool') return { question, runTitle }
      const { text, length } = clip(JSON.stringify(question.args), ARGUMENT_CHARACTERS)
      const args =
        text.length < length
          ? `Too long to show whole: ${length} characters, which begin ${text}`
          : question.args
      return { question: { ...question, args }, runTitle }
    },
    answer: ({ chatId, questionId, answer }) => chats.get(chatId).chat.controls.answer(questionId, answer),
    fill: ({ chatId, questionId, content }) =>
      chats.get(chatId).chat.controls.fill?.(questionId, content) ?? false,
    tools: async ({ mode }) =>
      (await chats.forEditor(mode)).controls.tools().map(({ name, description }) => ({
        name,
        description:
          description.length > DESCRIPTION_CHARACTERS
            ? `${description.slice(0, DESCRIPTION_CHARACTERS).replace(/\s+\S*$/, '')} …`
            : description,
      })),
    declaration: async ({ mode, name }) => (await chats.forEditor(mode)).controls.declare([name]),
    plugin({ chatId, pluginId }) {
      const { errors, log, versions, current } = packagesOf(chatId).inspect(pluginId)
      return {
        errors,
        log,
        hasBrowserHalf: versions.some(({ packageId, code }) => packageId === current && code.browser),
      }
    },
    code: version => versionOf(version).code,
    browserHalf: version => ({
      source: versionOf(version).code.browser,
      routesOrigin: chats.get(version.chatId).chat.controls.routesOrigin?.(version.pluginId),
    }),
    startPackage: ({ chatId, ...request }) => nullAfter(packagesOf(chatId).run(request)),
    stopPackage: ({ chatId, pluginId }) => nullAfter(packagesOf(chatId).stop(pluginId)),
    removePackage: ({ chatId, pluginId }) => nullAfter(packagesOf(chatId).remove(pluginId)),
    async savePackage(input) {
      const folder = resolve(workspace, input.folder)
      await writePackageFolder(folder, {
        ...versionOf(input),
        idPrefix: input.pluginId.replace(/[^a-z].*/, ''),
      })
      return folder
    },
    callHandler,
    beginCall(call) {
      answers.expect(call.pageId, call.id, callHandler(call))
      return null
    },
    collectAnswers: ({ pageId }) => answers.collect(pageId),
    reportError({ chatId, pluginId, packageId, message, stack }) {
      packagesOf(chatId).reportBrowserError({ pluginId, packageId }, { message, stack })
      return null
    },
  }
}
