import type { Class, Comment, Node } from 'oxc-parser'
import { clipEnd } from '@oda/util/internal'
import { printable } from '../program/code-frame.js'
import { isCallable } from '../program/declarations.js'

const LONGEST_SIGNATURE = 300
const LONGEST_DESCRIPTION = 1000

/** Takes doc comments and signatures from the text of one file. */
export class Describer {
  readonly #source: string
  readonly #comments: readonly Comment[]

  constructor(source: string, comments: readonly Comment[]) {
    this.#source = source
    this.#comments = comments.filter(({ start }) => !source.startsWith('#!', start))
  }

  /** The block comment, or the run of line comments, that stands on lines of its own right above `node`. */
  description(node: Node): string {
    const lines: string[] = []
    let next = node.start
    for (let at = this.#comments.findLastIndex(({ end }) => end <= node.start); ; at--) {
      const comment = this.#comments[at]
      if (!comment || !/^[ \t]*(?:\r\n?|\n)?[ \t]*$/.test(this.#source.slice(comment.end, next))) break
      if (comment.type === 'Block') {
        if (lines.length === 0) lines.push(...comment.value.split(/\r\n?|\n/))
        break
      }
      if (!/(?:^|[\r\n])[ \t]*$/.test(this.#source.slice(Math.max(0, comment.start - 80), comment.start)))
        break
      lines.unshift(comment.value)
      next = comment.start
    }
    const text = lines.map(line => printable(line.replace(/^\s*\*+/, '').trim())).join('\n')
    return clipEnd(text.trim(), LONGEST_DESCRIPTION)
  }

  /** How `value` is used under `name`, without its body. */
  signature(name: string, value: Node | null | undefined, annotation?: Node | null): string {
    return clipEnd(
      printable(this.#signature(name, value, annotation).replace(/\s+/g, ' ')),
      LONGEST_SIGNATURE,
    )
  }

  #signature(name: string, value: Node | null | undefined, annotation?: Node | null): string {
    if (annotation) return `const ${name}${this.#text(annotation)}`
    if (value?.type === 'TSDeclareFunction' || isCallable(value))
      return `${value.async ? 'async ' : ''}function${value.generator ? '*' : ''} ${name}${this.#call(value)}`
    if (value?.type === 'ClassDeclaration' || value?.type === 'ClassExpression') {
      const parent = value.superClass ? ` extends ${this.#text(value.superClass)}` : ''
      return `class ${name}${this.#text(value.typeParameters)}${parent} { ${this.#methods(value).join('; ')} }`
    }
    if (value?.type !== 'TSEnumDeclaration') return `const ${name}`
    return `enum ${name} { ${value.body.members.map(({ id }) => this.#text(id)).join(', ')} }`
  }

  #methods({ body }: Class): string[] {
    return body.body.flatMap(member => {
      if (member.type !== 'MethodDefinition' || member.key.type === 'PrivateIdentifier') return []
      if ((member.accessibility ?? 'public') !== 'public') return []
      return this.#text({ start: member.start, end: member.value.start }) + this.#call(member.value)
    })
  }

  #call({ typeParameters, params, returnType }: Extract<Node, { params: unknown; async: boolean }>): string {
    const parameters = params.map(parameter => this.#text(parameter)).join(', ')
    return `${this.#text(typeParameters)}(${parameters})${this.#text(returnType)}`
  }

  /** Without comments, and with what separated the lines of a type. */
  #text(span: { readonly start: number; readonly end: number } | null | undefined): string {
    if (!span) return ''
    let text = ''
    let done = span.start
    for (const { start, end } of this.#comments) {
      if (start < span.start || end > span.end) continue
      text += this.#source.slice(done, start)
      done = end
    }
    return (text + this.#source.slice(done, span.end))
      .slice(0, 4 * LONGEST_SIGNATURE)
      .replace(/(?<=[\w\])>}'"])[ \t]*[\r\n]\s*(?=[\w$'"])/g, '; ')
  }
}
