import { randomUUID } from 'node:crypto'
import { messageOf } from '@oda/error-catalog'
import type { Access, CodeRunner, Confinement } from '@oda/protocol'
import type { Layers } from './layers.js'

// What the layers keep for a chat, such as a loopback and a temp folder, from before it opens until it has closed.

type Log = (line: string) => void

function withoutChat<T extends { readonly chatId?: string }>(given: T): Omit<T, 'chatId'> {
  const { chatId: _, ...rest } = given
  return rest
}

/**
 * The layers as a chat uses them. One that has no `release` is not told the chat's id: it may wrap a standard layer,
 * which would keep a loopback and a temp folder for every chat and never hear of its end.
 */
export function layersForChats(layers: Layers): Layers {
  const { confinement, codeRunner } = layers
  return {
    ...layers,
    confinement: confinement.release ? confinement : unsharedConfinement(confinement),
    codeRunner: codeRunner.release ? codeRunner : unsharedRunner(codeRunner),
  }
}

const unsharedConfinement = (confinement: Confinement): Confinement => ({
  enforces: confinement.enforces,
  prepare: access => confinement.prepare(withoutChat(access)),
  survey: (...folders) => confinement.survey(...folders),
})

const unsharedRunner = (runner: CodeRunner): CodeRunner => ({
  enforces: runner.enforces,
  run: request => runner.run({ owner: request.chatId, ...withoutChat(request) }),
  warm: access => runner.warm?.(withoutChat(access)),
  close: () => runner.close(),
})

/** Never rejects: what could not be removed must not keep a chat half open. */
export async function releaseChat(id: string, { codeRunner, confinement }: Layers, log: Log): Promise<void> {
  for (const layer of [codeRunner, confinement]) {
    try {
      await layer.release?.(id)
    } catch (error) {
      log(`warning: ${messageOf(error)}`)
    }
  }
}

/**
 * The `Access.chatId` that the next chat will get. A process is started on its chat's loopback, so spares cannot pass from one chat
 * to another. A host that opens a chat for each request would find none, unless they are started for that id.
 */
export class NextChat {
  readonly #layers: Layers
  readonly #log: Log
  #id = randomUUID()
  #lastWorkspace: string | undefined

  constructor(layers: Layers, log: Log) {
    this.#layers = layers
    this.#log = log
  }

  get id(): string {
    return this.#id
  }

  /** Call it once a chat has taken the id. */
  advance(): void {
    this.#id = randomUUID()
  }

  /** Starts spares on the guess that the next chat is like the one that had `access`, unless the last two had different workspaces. */
  expect(access: Access): void {
    const before = this.#lastWorkspace ?? access.workspace
    this.#lastWorkspace = access.workspace
    if (before !== access.workspace) return
    this.#layers.codeRunner.warm?.({ ...access, chatId: this.#id })
  }

  release(): Promise<void> {
    return releaseChat(this.#id, this.#layers, this.#log)
  }
}
