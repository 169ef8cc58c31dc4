import { plainAlias } from '@oda/protocol/internal'
import { settlesWithin } from '@oda/util/internal'

/** How long discovery waits for a namespace's first tools. A source that takes longer holds up only the calls to it. */
const GRACE_MS = 5000

interface Expectation {
  readonly ready: () => Promise<void>
  readonly vet: ((name: string) => void) | undefined
  /** Present until the first tools have arrived, failed to, or run out of grace. */
  arrival: Promise<void> | undefined
}

/** Namespaces whose tools come from a source that has to connect first. */
export class ExpectedTools {
  readonly #byNamespace = new Map<string, Expectation>()

  add(namespace: string, ready: () => Promise<void>, vet?: (name: string) => void): () => void {
    const expectation: Expectation = { ready, vet, arrival: undefined }
    expectation.arrival = settlesWithin(Promise.resolve().then(ready), GRACE_MS).then(() => {
      expectation.arrival = undefined
    })
    this.#byNamespace.set(namespace, expectation)
    return () => {
      if (this.#byNamespace.get(namespace) === expectation) this.#byNamespace.delete(namespace)
    }
  }

  get namespaces(): string[] {
    return [...this.#byNamespace.keys()]
  }

  /** The wait for the namespace that a tool called `name` would be in. */
  sourceOf(name: string): (() => Promise<void>) | undefined {
    const under = (spell: (namespace: string) => string): string | undefined =>
      this.namespaces.find(namespace => name.startsWith(`${spell(namespace)}.`))
    const namespace = under(String) ?? under(plainAlias)
    const expectation = namespace === undefined ? undefined : this.#byNamespace.get(namespace)
    if (!expectation) return undefined
    const { ready, vet } = expectation
    return () => {
      vet?.(name)
      return ready()
    }
  }

  /** Waits for the namespaces that are still arriving: all of them, or those that `text` names. */
  async arrived(text?: string): Promise<void> {
    for (const [namespace, { arrival }] of this.#byNamespace) {
      if (
        arrival &&
        (text === undefined || [namespace, plainAlias(namespace)].some(name => text.includes(name)))
      ) {
        await arrival
      }
    }
  }
}
