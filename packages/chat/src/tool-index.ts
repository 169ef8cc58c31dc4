import type { BindingPath } from '@oda/protocol'
import type { RegisteredTool } from './registered-tool.js'
import type { ToolNames } from './tool-names.js'

const RAW = '.raw'

/** The tools of a table at one moment. Its lists are made on demand, since each is as long as the shared one. */
export class ToolIndex {
  #usable: readonly RegisteredTool[] | undefined
  #paths: WeakRef<readonly BindingPath[]> | undefined

  constructor(
    readonly names: ToolNames,
    private readonly isDenied: (tool: RegisteredTool) => boolean,
  ) {}

  /** The tools that may be called at all. */
  get usable(): readonly RegisteredTool[] {
    // A filtered array has room to spare, which the copy gives back.
    this.#usable ??= this.names
      .all()
      .filter(tool => !this.isDenied(tool))
      .slice()
    return this.#usable
  }

  get denied(): readonly RegisteredTool[] {
    return this.names.all().filter(this.isDenied)
  }

  /** Held weakly: a runner keeps their encoding for as long as the array lives, and an idle chat needs neither. */
  get paths(): readonly BindingPath[] {
    const known = this.#paths?.deref()
    if (known) return known
    const paths = this.usable.map(tool => tool.path)
    this.#paths = new WeakRef(paths)
    return paths
  }

  find(name: string): RegisteredTool | undefined {
    const found = this.names.get(name)
    return found || !String(name).endsWith(RAW) ? found : this.names.get(name.slice(0, -RAW.length))?.raw
  }
}
