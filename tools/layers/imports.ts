import { type Argument, parseSync, Visitor } from 'oxc-parser'

export interface Import {
  readonly specifier: string
  readonly line: number
}

/** Every module that `source` names in an import, a re-export, an import type or a `require`. */
export function importsOf(file: string, source: string): Import[] {
  const { program, errors } = parseSync(file, source)
  if (errors[0]) throw new SyntaxError(`${file}: ${errors[0].message}`)
  const imports: Import[] = []
  const add = (node: Argument | null | undefined): void => {
    if (node?.type !== 'Literal' && node?.type !== 'TemplateLiteral') return
    const specifier = node.type === 'Literal' ? node.value : node.quasis[0]?.value.cooked
    if (typeof specifier !== 'string' || specifier === '') return
    imports.push({ specifier, line: source.slice(0, node.start).split('\n').length })
  }
  new Visitor({
    ImportDeclaration: node => add(node.source),
    ImportExpression: node => add(node.source),
    ExportAllDeclaration: node => add(node.source),
    ExportNamedDeclaration: node => add(node.source),
    TSImportType: node => add(node.source),
    TSExternalModuleReference: node => add(node.expression),
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type === 'Identifier' && callee.name === 'require') add(first)
    },
  }).visit(program)
  return imports
}
