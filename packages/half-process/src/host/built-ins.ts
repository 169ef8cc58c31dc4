import type { Ground } from '@oda/services/internal'
import type { FromChild } from '../wire/frames.js'
import type { Handlers } from '../wire/peer.js'
import { FileTurns } from './file-turns.js'
import type { Line } from './line.js'
import { forwardTo } from './routes.js'
import type { Scopes } from './scopes.js'

type Names = 'sandbox' | 'takeTurn' | 'endTurn' | 'timeOfWrite' | 'isOwnServer' | 'routesUrl' | 'serveRoutes'

/** What the built-in services in a child need of the host: the facts of its confinement, and what all its chats must agree on. */
export class BuiltIns {
  readonly #line: Line
  readonly #scopes: Scopes
  readonly #grounds: Ground[] = []
  readonly #turns = new FileTurns()

  constructor(line: Line, scopes: Scopes) {
    this.#line = line
    this.#scopes = scopes
  }

  readonly handlers: Pick<Handlers<FromChild>, Names> = {
    sandbox: ({ ground, mode }) => {
      const { backend, enforcement, gaps, offers } = this.groundAt(ground).sandboxes.get(mode)
      return { backend, enforcement, gaps, offers }
    },
    takeTurn: ({ ground, path, key }, { signal }) =>
      this.#turns.take(this.groundAt(ground).commons, path, key, signal),
    endTurn: ({ key }) => this.#turns.end(key),
    timeOfWrite: ({ ground, ns }) => String(this.groundAt(ground).commons.timeOfWrite(BigInt(ns))),
    isOwnServer: ({ ground, url }) => this.groundAt(ground).commons.isOwnServer(new URL(url)),
    routesUrl: ({ ground, scope }) => this.groundAt(ground).routes.urlOf(this.#scopes.get(scope)),
    serveRoutes: ({ ground, scope, key }) =>
      this.groundAt(ground).routes.serve(this.#scopes.get(scope), forwardTo(this.#line, key)),
  }

  idOf(ground: Ground): number {
    return this.#grounds.includes(ground) ? this.#grounds.indexOf(ground) : this.#grounds.push(ground) - 1
  }

  readonly groundAt = (id: number): Ground => {
    const ground = this.#grounds[id]
    if (!ground) throw new RangeError(`there is no ground ${id}`)
    return ground
  }
}
