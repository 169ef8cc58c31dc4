import { agentToolNames, type Found, SearchIndex } from '@oda/agent-tools/internal'
import { createChat, ToolTable } from '@oda/chat/internal'
import { gapWarner, hostListProblem, inspectSandbox } from '@oda/confinement/internal'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { fileHistory } from '@oda/history'
import { type Access, type AccessMode, type Chat, type OdaChat, policyRulesSchema } from '@oda/protocol'
import { withDefaultReserve } from '@oda/protocol/internal'
import {
  entryProblems,
  misplacedPaths,
  refuseBuiltInName,
  resolveAccess,
  sharedFolderAround,
} from '@oda/services/internal'
import { onceEach, userStateFolder } from '@oda/util/internal'
import { chatAccess } from './chat-access.js'
import { openCredentials } from './credentials.js'
import { equip } from './equip.js'
import { openHistory } from './history.js'
import { assembleLayers, assertEnforced } from './layers.js'
import type { ChatOptions, Oda } from './oda.js'
import { chatOptionsSchema, type OdaOptions, odaOptionsSchema, parseOptions } from './options.js'
import { layersForChats, NextChat } from './sharing.js'
import { openTracer } from './tracing.js'
import { openTypeChecker } from './type-checker.js'

export async function createOda(given: OdaOptions = {}): Promise<Oda> {
  const catalog = given.layers?.catalog ?? defaultCatalog
  const options = parseOptions(odaOptionsSchema, given, 'createOda', catalog)
  const { policy } = options
  const credentials = openCredentials(options, catalog)
  const { redact } = credentials
  const write = options.log ?? ((line: string): void => void process.stderr.write(`oda: ${line}\n`))
  const log = (line: string): void => write(redact(line))
  const logWarning = onceEach(line => log(`warning: ${line}`))
  const problems = entryProblems(options, catalog).join(' ')
  if (problems)
    throw new Refusal(catalog, 'OPTIONS_INVALID', {
      caller: 'createOda',
      problems: problems.replace(/\.$/, ''),
    })
  const { memoryMiB, processes } = options.limits
  const store =
    options.history === true ? fileHistory({ catalog, warn: logWarning }) : options.history || undefined
  // The command keeps the editor's drafts beside its record.
  const folder = options.history === true ? userStateFolder() : store?.folder
  const hidden = [...options.hidden, ...(folder === undefined ? [] : [folder])]
  const access = await resolveAccess({ ...options, hidden, memoryMiB, processes }, catalog, logWarning)
  const accessIn = (mode: AccessMode = access.mode): Access => ({ ...access, mode })
  const typeChecking = { when: options.typeCheck, checker: await openTypeChecker(options.typeCheck, catalog) }
  const limits = withDefaultReserve(options.limits, given.limits?.concurrentRuns !== undefined)
  const layers = assembleLayers(options.layers, options, limits)
  assertEnforced(access, layers)
  const search = new SearchIndex<Found>(() => shared.index.usable)
  const reporting = {
    maxResultCharacters: options.maxResultCharacters,
    tracer: await openTracer({ ...options, redact }),
  }
  const chatLayers = { ...layersForChats(layers), ...reporting, policy, redact, typeChecking, search }
  const shared: ToolTable = new ToolTable(chatLayers, agentToolNames)
  shared.add(options.tools)
  if (process.platform === 'win32') logWarning(catalog.message('WINDOWS_UNSUPPORTED', {}))
  for (const line of misplacedPaths([...options.hidden, ...options.readOnly], catalog)) logWarning(line)
  const hostProblem = await hostListProblem(layers.confinement, access, catalog)
  if (hostProblem) logWarning(hostProblem)
  const warnOfGaps = gapWarner(layers.confinement, logWarning)
  await warnOfGaps(access)

  const history =
    store &&
    (await openHistory({
      store,
      workspace: access.workspace,
      catalog,
      redact,
      isShared: ({ name, tool }) => tool !== undefined && shared.index.find(name)?.tool === tool,
      warn: logWarning,
    }))

  const chats = new Map<string, Chat>()
  const next = new NextChat(chatLayers, log)
  let closing: Promise<void> | undefined

  async function allowAlways(toolName: string): Promise<void> {
    await options.allowAlways?.(toolName)
    shared.setRules({ ...shared.rules, [toolName]: 'allow' })
  }

  function chat(chatOptions: ChatOptions = {}): OdaChat {
    if (closing) throw new Refusal(catalog, 'RUNTIME_CLOSED', {})
    const given = parseOptions(chatOptionsSchema, chatOptions, 'oda.chat', catalog)
    const { id, label, context, workspace, tools, policy, hidden = [], toolMode } = given
    if (id !== undefined && chats.has(id)) throw new Refusal(catalog, 'CHAT_ID_TAKEN', { id })
    const narrowed = { ...chatAccess(access, given, catalog), chatId: next.id }
    assertEnforced(narrowed, layers)
    // The answer "always" changes the policy of every chat, which is not for one of several users to do.
    const isOwn = [context, workspace, tools, policy].some(setting => setting !== undefined)
    const isApart = workspace !== undefined && narrowed.reads === 'workspace'
    const { redact, serviceFor } = credentials.forChat()
    const recorder = history?.recorder({ workspace: narrowed.workspace, label, redact })
    const knownTypes = isOwn ? undefined : history?.knownTypes
    const ownLayers = { ...chatLayers, redact, knownTypes, recorder }
    const ownLog = (line: string): void => write(redact(line))
    const made = createChat({
      id,
      context,
      own: { tools, policy },
      access: narrowed,
      barsFullAccess: isApart,
      toolMode,
      layers: ownLayers,
      shared,
      approve: given.approve ?? options.approve,
      allowAlways: options.allowAlways && !isOwn ? allowAlways : undefined,
      log: ownLog,
      warn: logWarning,
      equip: inside => equip(inside, ownLayers, ownLog, serviceFor({ chatId: inside.id, context })),
      onClosed() {
        chats.delete(made.id)
        if (!closing && toolMode !== 'direct') next.expect(narrowed)
      },
    })
    recorder?.follow(made)
    next.advance()
    chats.set(made.id, made)
    for (const line of misplacedPaths(hidden, catalog)) logWarning(line)
    const around = isApart && sharedFolderAround(narrowed)
    if (around) logWarning(catalog.message('CHAT_WORKSPACE_SHARED', { folder: around }))
    if (narrowed.mode !== access.mode || workspace !== undefined || hidden.length > 0)
      void warnOfGaps(narrowed)
    if (toolMode !== 'direct') chatLayers.codeRunner.warm?.(narrowed)
    return made
  }

  async function close(): Promise<void> {
    await Promise.all([...chats.values()].map(open => open.close()))
    await history?.close()
    await typeChecking.checker.close()
    await next.release()
    await layers.codeRunner.close()
  }

  return {
    workspace: access.workspace,
    writable: access.writable,
    history: store,
    layers,
    addTools: (tools, { namespace, ...common } = {}) => shared.add(tools, namespace, common),
    expectTools: (namespace, ready, vet) => shared.expected.add(namespace, ready, vet),
    setPolicy: rules => shared.setRules(parseOptions(policyRulesSchema, rules, 'oda.setPolicy', catalog)),
    provide(name, service, about) {
      refuseBuiltInName(name, catalog)
      return layers.pluginRegistry.provide(name, { ...about, open: () => service })
    },
    chat,
    inspectSandbox: mode => inspectSandbox(layers.confinement, accessIn(mode)),
    close: () => (closing ??= close()),
  }
}
