import { randomUUID } from 'node:crypto'
import { messageOf, Refusal } from '@oda/error-catalog'
import type {
  Access,
  Approve,
  ChatControls,
  JobControls,
  OdaChat,
  OfferedTool,
  Packages,
  Tool,
  ToolContext,
  ToolMode,
} from '@oda/protocol'
import type { ChatInside, CompletedCall, ProgramTool } from '@oda/protocol/internal'
import { Call } from './call.js'
import { CallPath } from './call-path.js'
import { ChatRun } from './chat-run.js'
import type { ChatSettings } from './chat-settings.js'
import { DirectCalls } from './direct-calls.js'
import { directTools, groupNamed, withObjectType } from './direct-tools.js'
import { Events } from './events.js'
import { History } from './history.js'
import { PackageCalls } from './package-calls.js'
import { Questions } from './questions.js'
import { shortenMiddle } from './shorten.js'
import type { OwnTools, ToolTable } from './tool-table.js'

const REASON_ROOM = 2000

export interface ChatParts {
  readonly id?: string | undefined
  /** What tools get as `call.context`. */
  readonly context?: unknown
  readonly own?: OwnTools | undefined
  readonly access: Access
  readonly barsFullAccess?: boolean | undefined
  readonly toolMode: ToolMode
  readonly layers: ChatSettings
  /** The tools that all chats share. */
  readonly shared: ToolTable
  readonly approve?: Approve | undefined
  /** Stores a rule that allows the tool, and puts it in force. */
  readonly allowAlways?: ((toolName: string) => Promise<void>) | undefined
  /** The app log. */
  log(line: string): void
  warn?(warning: string): void
  /** Makes the chat's own tools and its set of packages. */
  equip(chat: ChatInside): {
    programTool: ProgramTool
    tools: readonly Tool[]
    /** Each gives way to another's tool of the same name. */
    yieldingTools?: readonly Tool[]
    jobs?: JobControls
    packages: Packages
    check?: ChatControls['check']
    routesOrigin?: ChatControls['routesOrigin']
    onCompleted?(call: CompletedCall): void
    /** Ends what the tools left running. Called after the calls and packages have ended. */
    close?(): Promise<void>
  }
  onClosed(): void
}

export function createChat(options: ChatParts): OdaChat {
  const { access, toolMode, layers: settings } = options
  const id = options.id ?? access.chatId ?? randomUUID()
  const events = new Events(error => options.log(`an event listener threw: ${messageOf(error)}`))
  const history = new History()
  const toolWatchers = new Set<() => void>()
  const tools = options.shared.branch(
    ['run_code'],
    () => {
      for (const watcher of toolWatchers) watcher()
      events.emit({ type: 'tools-changed' })
    },
    () => questions.followPolicy(),
    options.own,
  )
  const questions: Questions = new Questions({
    ...options,
    catalog: settings.catalog,
    recorder: settings.recorder,
    tools,
  })
  const path = new CallPath(
    { chatId: id, context: options.context },
    settings,
    tools,
    questions,
    ({ tool, value, encoded, content }, call) => {
      const { runId, callId } = call.context
      call.rendered = content
      const listed = tool.rawOf ?? tool
      equipment.onCompleted?.({ tool: listed, isRaw: listed !== tool, runId, callId, value, json: encoded })
    },
  )
  const core = { settings, tools, path, history, events }
  const packageCalls = new PackageCalls(core)
  const runs = new Map<string, ChatRun>()
  let runCount = 0

  function liveCall(context: ToolContext): Call {
    const call = Call.live(context)
    if (!call) throw new Refusal(settings.catalog, 'CALL_ABORTED', { name: context.callId })
    return call
  }

  const callable = (): OfferedTool[] =>
    tools.index.usable.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))

  const equipment: ReturnType<ChatParts['equip']> = options.equip({
    id,
    access,
    barsFullAccess: options.barsFullAccess,
    tools: () => tools.index.usable,
    deniedTools: () => tools.index.denied,
    get policy() {
      return tools.rules
    },
    expectedNamespaces: () => tools.expected.namespaces,
    toolsArrived: text => tools.expected.arrived(text),
    describeTools: callable,
    emit: event => events.emit(event),
    findTool: name => {
      const tool = tools.index.find(name)
      return tool && tools.isDenied(tool) ? undefined : tool
    },
    addTool(tool) {
      const remove = tools.add([tool])
      path.ofPackages.add(tool.name)
      return () => {
        path.ofPackages.delete(tool.name)
        remove()
      }
    },
    callTool: (name, args, call) => packageCalls.call(name, args, call),
    onToolsChanged(listener) {
      toolWatchers.add(listener)
      return () => void toolWatchers.delete(listener)
    },
    onPackageEvent: listener =>
      events.subscribe(
        event => (event.type === 'package-changed' || event.type === 'package-removed') && listener(event),
      ),
    ask: async (question, context, withdrawn) => questions.ask(question, liveCall(context), withdrawn),
    findRun: runId => history.findRun(runId),
    findOutput: callId => history.findOutput(callId),
    beginRun(details, context) {
      const program = settings.redact?.(details.program) ?? details.program
      const call = liveCall(context)
      const { by } = call.origin
      const start = {
        ...details,
        ...(by && { by }),
        ...(details.reason && { reason: shortenMiddle(details.reason, REASON_ROOM, settings.redact) }),
        program,
        runId: `run-${++runCount}`,
        callId: context.callId,
        startedAt: Date.now(),
      }
      const run = new ChatRun(start, call, core, () => runs.delete(start.runId))
      runs.set(run.runId, run)
      run.emit({ type: 'run-started', ...start })
      return run
    },
  })
  tools.add(equipment.tools)
  tools.addYielding(equipment.yieldingTools ?? [])
  for (const warning of tools.unmatchedRules()) options.warn?.(warning)

  const { programTool, packages, jobs } = equipment
  const programInput = settings.schemas.adopt(programTool.inputSchema, 'input')
  const calls = new DirectCalls({ ...core, chatId: id, programTool, programInput })

  let closing: Promise<void> | undefined
  async function close(): Promise<void> {
    await calls.close()
    await packages.close()
    await equipment.close?.()
    await settings.recorder?.flush()
    tools.detach()
    options.onClosed()
    events.emit({ type: 'chat-closed' })
  }

  return {
    id,
    mode: access.mode,
    toolMode,
    maxResultCharacters: settings.maxResultCharacters,
    tools() {
      if (toolMode === 'direct') return directTools(tools.index, settings.catalog).map(withObjectType)
      const { name, description } = programTool
      return [
        { name, description, inputSchema: programInput.jsonSchema },
        ...(toolMode === 'both' ? directTools(tools.index, settings.catalog) : []),
      ].map(withObjectType)
    },
    toolsArrived: () => tools.expected.arrived(),
    call: (name, args, callOptions) =>
      calls.call(name, args, toolMode, {
        ...callOptions,
        by: undefined,
        maxResultCharacters: callOptions?.maxResultCharacters ?? settings.maxResultCharacters,
      }),
    callHandler: async (pluginId, method, args) => packages.callHandler(pluginId, method, args),
    subscribe: listener => events.subscribe(listener),
    controls: {
      history: () => history.snapshot(),
      questions: () => questions.list(),
      answer: (questionId, answer, where = 'controls') => questions.answer(questionId, answer, where),
      fill: (questionId, content, where = 'controls') => questions.fill(questionId, content, where),
      stopRun(runId) {
        const run = runs.get(runId)
        run?.stop()
        return run !== undefined
      },
      tools: callable,
      annotations: name => (tools.index.find(name) ?? groupNamed(tools.index, name)?.[0])?.tool.annotations,
      declare: names =>
        settings.schemas.declareTools(tools.index.usable.filter(({ name }) => names.includes(name))),
      check: equipment.check,
      routesOrigin: equipment.routesOrigin,
      historyKey: settings.recorder?.key,
      packages,
      jobs,
      call: (name, args, callOptions) => calls.call(name, args, 'both', { ...callOptions, by: 'person' }),
    },
    close: () => (closing ??= close()),
  }
}
