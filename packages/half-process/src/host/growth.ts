/** How much the process grew while each package was the last to have run. */
export class Growth {
  readonly #bytes = new Map<string, number>()
  #latest: { readonly pluginId: string; readonly rss: number } | undefined

  entered(pluginId: string, rss: number): void {
    this.#count(rss)
    this.#latest = { pluginId, rss }
  }

  /** The package to which more than half of the growth up to `rss` is due, if there is one. */
  culprit(rss: number): string | undefined {
    this.#count(rss)
    const grown = [...this.#bytes].filter(([, bytes]) => bytes > 0)
    const total = grown.reduce((sum, [, bytes]) => sum + bytes, 0)
    return grown.find(([, bytes]) => bytes > total / 2)?.[0]
  }

  #count(rss: number): void {
    if (!this.#latest) return
    const { pluginId, rss: before } = this.#latest
    this.#bytes.set(pluginId, (this.#bytes.get(pluginId) ?? 0) + rss - before)
  }
}
