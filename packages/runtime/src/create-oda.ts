import { resolve } from 'node:path'
import { agentToolNames } from '@oda/agent-tools'
import { createChat, ToolTable } from '@oda/chat'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Access, AccessMode, Chat } from '@oda/protocol'
import { packageServices } from '@oda/services'
import { equip } from './equip.js'
import { assembleLayers } from './layers.js'
import type { ChatOptions, Oda } from './oda.js'
import { chatOptionsSchema, type OdaOptions, odaOptionsSchema, parseOptions } from './options.js'
import { ownInstall } from './own-install.js'
import { inspectSandbox, unprotectedPaths } from './sandbox-report.js'
import { resolveWorkspace } from './workspace.js'

export async function createOda(given: OdaOptions = {}): Promise<Oda> {
  const catalog = given.layers?.catalog ?? defaultCatalog
  const options = parseOptions(odaOptionsSchema, given, 'createOda', catalog)
  const { policy, redact } = options
  const write = options.log ?? ((line: string): void => void process.stderr.write(`oda: ${line}\n`))
  const log = (line: string): void => write(redact?.(line) ?? line)
  const workspace = await resolveWorkspace(options.workspace, catalog)
  const layers = { ...assembleLayers(options.layers, options.backend, options.limits), policy, redact }
  const shared = new ToolTable(layers, agentToolNames)
  shared.add(options.tools)

  const hidden = options.hidden.map(path => resolve(path))
  const readOnly = [...ownInstall(), ...options.readOnly.map(path => resolve(path))]
  const accessIn = (mode: AccessMode): Access => ({
    mode,
    workspace,
    network: options.network,
    hidden,
    readOnly,
  })
  const warned = new Set<string>()
  async function warn(access: Access): Promise<void> {
    for (const gap of await unprotectedPaths(layers.confinement, access)) {
      if (!warned.has(gap)) log(`warning: ${gap}`)
      warned.add(gap)
    }
  }
  await warn(accessIn(options.mode))

  const chats = new Set<Chat>()
  let closing: Promise<void> | undefined

  function chat(chatOptions: ChatOptions = {}): Chat {
    if (closing) throw new Refusal(catalog, 'RUNTIME_CLOSED', {})
    const { mode, toolMode, approve } = parseOptions(chatOptionsSchema, chatOptions, 'oda.chat', catalog)
    const access = accessIn(mode ?? options.mode)
    if (access.mode !== options.mode) void warn(access)
    if (toolMode !== 'direct') layers.codeRunner.warm?.(access)
    const made = createChat({
      access,
      toolMode,
      layers,
      shared,
      approve: approve ?? options.approve,
      log,
      equip: inside => equip(inside, layers, log),
      onClosed: () => chats.delete(made),
    })
    chats.add(made)
    return made
  }

  async function close(): Promise<void> {
    await Promise.all([...chats].map(open => open.close()))
    await layers.codeRunner.close()
  }

  return {
    workspace,
    addTools: (tools, { namespace } = {}) => shared.add(tools, namespace),
    expectTools: (namespace, ready) => shared.expected.add(namespace, ready),
    provide(name, service, about) {
      const builtIn = packageServices({ ...layers, access: accessIn(options.mode) })
      if (Object.hasOwn(builtIn, name)) throw new Refusal(catalog, 'SERVICE_NAME_BUILT_IN', { name })
      return layers.pluginRegistry.provide(name, { ...about, open: () => service })
    },
    chat,
    inspectSandbox: (mode = options.mode) => inspectSandbox(layers.confinement, accessIn(mode)),
    close: () => (closing ??= close()),
  }
}
