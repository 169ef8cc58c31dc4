import type { Catalog } from '@oda/error-catalog'

const MOST_SHOWN = 10
/** So that one tool with much to say does not crowd out the others. */
const MOST_SHOWN_OF_A_TOOL = 5
const MOST_TOOLS_NAMED = 5

interface Counted {
  readonly name: string
  readonly text: string
  count: number
}

/** What the tools said beside their results during one `chat.call`: each distinct notice once, with a count. */
export class Notices {
  readonly #shown: Counted[] = []
  readonly #others = { count: 0, names: new Set<string>() }

  add(name: string, text: string): void {
    const ofTool = this.#shown.filter(notice => notice.name === name)
    const same = ofTool.find(notice => notice.text === text)
    if (same) {
      same.count++
    } else if (this.#shown.length < MOST_SHOWN && ofTool.length < MOST_SHOWN_OF_A_TOOL) {
      this.#shown.push({ name, text, count: 1 })
    } else {
      this.#others.count++
      this.#others.names.add(name)
    }
  }

  lines(catalog: Catalog): string[] {
    const lines = this.#shown.map(notice => catalog.message('RESULT_NOTICE', { ...notice }))
    const { count, names } = this.#others
    if (count === 0) return lines
    const named = [...names].slice(0, MOST_TOOLS_NAMED)
    if (names.size > named.length) named.push('…')
    return [...lines, catalog.message('RESULT_MORE_NOTICES', { count, names: named.join(', ') })]
  }
}
