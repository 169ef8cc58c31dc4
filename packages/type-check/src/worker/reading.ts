import ts from 'typescript'
import type { Fact, Job, JobTool } from '../wire.js'
import { checkerFor } from './checker.js'
import { bySpelling, declarationsOf, TOOLS_FILE } from './declarations.js'
import { readSource } from './source.js'
import { isTarget, nodesOf } from './syntax.js'

/** What a rule has found, before it is known whether the program would get there. */
export interface Lead {
  readonly fact: Fact
  readonly at: ts.Node
  /** The call that would fail, or the expression that is misused. */
  readonly cause: ts.Node
  readonly failsAt?: ts.Node | undefined
  readonly certain: boolean
}

/** One program as the compiler reads it, with its tools. */
export class Reading {
  readonly file: ts.SourceFile
  readonly nodes: readonly ts.Node[]
  readonly checker: ts.TypeChecker
  readonly tools: ReadonlyMap<string, JobTool>
  readonly #mentions = new Map<ts.Symbol | undefined, ts.Identifier[]>()

  constructor(readonly job: Job) {
    this.file = readSource(job.program)
    this.nodes = nodesOf(this.file)
    this.tools = bySpelling(job.tools)
    this.checker = checkerFor(this.file, declarationsOf(job.tools))
    for (const name of this.nodes.filter(ts.isIdentifier)) {
      if (ts.isPropertyAccessExpression(name.parent) && name.parent.name === name) continue
      if (ts.isPropertyAssignment(name.parent) && name.parent.name === name) continue
      const symbol = this.symbolOf(name)
      if (!this.#mentions.get(symbol)?.push(name)) this.#mentions.set(symbol, [name])
    }
  }

  symbolOf(name: ts.Identifier): ts.Symbol | undefined {
    return ts.isShorthandPropertyAssignment(name.parent)
      ? this.checker.getShorthandAssignmentValueSymbol(name.parent)
      : this.checker.getSymbolAtLocation(name)
  }

  /** Where the program itself declares a variable. */
  declarationOf(name: ts.Identifier): ts.Declaration | undefined {
    return this.symbolOf(name)?.declarations?.find(declaration => declaration.getSourceFile() === this.file)
  }

  /** The same, for one that never gets another value. */
  constantOf(name: ts.Identifier): ts.Declaration | undefined {
    const isConstant = this.symbolOf(name)?.declarations?.length === 1 && !this.usesOf(name).some(isTarget)
    return isConstant ? this.declarationOf(name) : undefined
  }

  /** Each mention of a variable but its declaration. */
  usesOf(name: ts.Identifier): ts.Identifier[] {
    const symbol = this.symbolOf(name)
    const declared = symbol?.declarations?.map(ts.getNameOfDeclaration) ?? []
    return symbol ? (this.#mentions.get(symbol) ?? []).filter(use => !declared.includes(use)) : []
  }

  isTheTools(node: ts.Node): boolean {
    if (!ts.isIdentifier(node) || node.text !== 'tools') return false
    const declaration = this.symbolOf(node)?.valueDeclaration
    return declaration?.getSourceFile().fileName === TOOLS_FILE && ts.isVariableDeclaration(declaration)
  }

  typeOf(node: ts.Node): ts.Type {
    return this.checker.getTypeAtLocation(node)
  }
}
