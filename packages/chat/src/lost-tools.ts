import type { Catalog } from '@oda/error-catalog'
import type { ChatEvent } from '@oda/protocol'

interface Known {
  tools: readonly string[]
  cause?: string
  hasFailed: boolean
}

/** A package can fail between two calls, and then its tools are just unknown. This tells the agent where they went. */
export class LostTools {
  readonly #plugins = new Map<string, Known>()

  hear(event: ChatEvent): void {
    if (event.type === 'package-removed') this.#plugins.delete(event.pluginId)
    if (event.type === 'package-errored' && event.error.half === 'host') {
      const known = this.#plugins.get(event.pluginId)
      if (known) known.cause = event.error.message
    }
    if (event.type !== 'package-changed') return
    const { pluginId, state, tools } = event.status
    const known = this.#plugins.get(pluginId)
    if (state === 'running') this.#plugins.set(pluginId, { ...known, tools, hasFailed: false })
    else if (known) known.hasFailed = state === 'failed'
  }

  /** For the text of an error that names such a tool, and not the cause. */
  notices(text: string, catalog: Catalog): string[] {
    return [...this.#plugins].flatMap(([pluginId, { tools, cause = '', hasFailed }]) => {
      const name =
        hasFailed && tools.find(tool => text.includes(`"${tool}"`) || text.includes(`tools.${tool} `))
      return name && !text.includes(cause)
        ? catalog.message('TOOL_OF_FAILED_PACKAGE', { name, pluginId, cause })
        : []
    })
  }
}
