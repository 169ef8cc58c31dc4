/** One call of a package's tool, from when it joins the line until it lets later ones start. */
export class Turn {
  /** Resolves when the call may start. */
  readonly ready: Promise<void>
  /** The calls of packages' tools that this one has made, and so is taken to wait for. */
  readonly #inner = new Set<Turn>()
  #start = (): void => {}

  /** `line` has the turns of one tool, in order. Those that are `shared` overlap; any other runs alone. */
  constructor(
    readonly name: string,
    private readonly line: Set<Turn>,
    private readonly shared: boolean,
    private readonly outer: Turn | undefined,
  ) {
    this.ready = new Promise(resolve => (this.#start = resolve))
    line.add(this)
    if (outer) outer.#inner.add(this)
    this.#startNext()
  }

  /** Lets later calls start. Must be called, also for a call that never started. */
  release(): void {
    this.line.delete(this)
    if (this.outer) this.outer.#inner.delete(this)
    this.#startNext()
  }

  /**
   * The tools on a circle of waits that leads from the outer call through this one and back, if there is one. Only a
   * new turn adds waits, so it is enough to ask each turn once, at its start.
   */
  deadlock(): string[] | undefined {
    if (!this.outer) return undefined
    const reachedFrom = new Map<Turn, Turn | undefined>([[this, undefined]])
    for (const [turn, from] of reachedFrom) {
      // What is ahead of a turn that was reached along its own line has been reached with it.
      const ahead = from?.line === turn.line ? [] : turn.#ahead()
      for (const next of [...ahead, ...turn.#inner]) {
        if (!reachedFrom.has(next)) reachedFrom.set(next, turn)
      }
    }
    if (!reachedFrom.has(this.outer)) return undefined
    const names: string[] = []
    for (let turn: Turn | undefined = this.outer; turn; turn = reachedFrom.get(turn)) names.unshift(turn.name)
    // A call and the one that it is in line behind have the same name.
    return [this.outer.name, ...names.filter((name, place) => name !== names[place - 1])]
  }

  /** The turns that must end before this one starts. */
  #ahead(): Turn[] {
    const line = [...this.line]
    const earlier = line.slice(0, line.indexOf(this))
    return this.shared ? earlier.slice(0, earlier.findLastIndex(turn => !turn.shared) + 1) : earlier
  }

  #startNext(): void {
    let isFirst = true
    for (const turn of this.line) {
      if (isFirst || turn.shared) turn.#start()
      if (!turn.shared) return
      isFirst = false
    }
  }
}
