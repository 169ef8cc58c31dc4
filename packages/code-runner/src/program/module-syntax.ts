import type { ImportDeclaration, Node, ParseResult } from 'oxc-parser'
import { MODULES } from '../wire/program-names.js'
import { type Edit, insert, replace } from './edits.js'

/** The variable that holds a default export with no name of its own. */
export const DEFAULT_EXPORT = '$oda$default'

/** Rewrites what only a module may say, so that it can stand in a function body. Imports move to the top. */
export function moduleEdits(parsed: ParseResult): Edit[] {
  return [...parsed.program.body.flatMap(statementEdits), ...expressionEdits(parsed)]
}

/** For `import()` and `import.meta`. */
export function expressionEdits({ module }: ParseResult): Edit[] {
  return [
    ...module.dynamicImports.map(({ start }) => replace(start, start + 'import'.length, `${MODULES}.load`)),
    ...module.importMetas.map(({ start, end }) => replace(start, end, `${MODULES}.meta`)),
  ]
}

function statementEdits(statement: Node): Edit[] {
  const removal = replace(statement.start, statement.end, ';')
  switch (statement.type) {
    case 'ImportDeclaration':
      return [insert(0, importStatement(statement), statement.start), removal]
    case 'ExportAllDeclaration':
      return [removal]
    case 'ExportNamedDeclaration':
      return [statement.declaration ? replace(statement.start, statement.declaration.start, '') : removal]
    case 'ExportDefaultDeclaration': {
      const keywords = [statement.start, statement.start + 'export default'.length] as const
      if (declaredDefault(statement.declaration)) return [replace(...keywords, '')]
      return [replace(...keywords, `const ${DEFAULT_EXPORT} =`), insert(statement.end, ';')]
    }
    default:
      return []
  }
}

/** The name in `export default function name` or `export default class Name`. */
export function declaredDefault(node: Node): string | undefined {
  return node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration' ? node.id?.name : undefined
}

function importStatement({ source, specifiers, attributes }: ImportDeclaration): string {
  const names: string[] = []
  const fields: string[] = []
  let whole: string | undefined
  for (const specifier of specifiers) {
    if (specifier.type === 'ImportNamespaceSpecifier') whole = specifier.local.name
    else {
      const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'
      names.push(name)
      fields.push(`${JSON.stringify(name)}: ${specifier.local.name}`)
    }
  }
  const options = importOptions(attributes)
  const loaded = `await ${MODULES}.load(${JSON.stringify([source.value, options, names]).slice(1, -1)})`
  const pattern = `{ ${fields.join(', ')} }`
  return whole ? `const ${whole} = ${loaded}, ${pattern} = ${whole};` : `const ${pattern} = ${loaded};`
}

/** The second argument of the `import()` that does the same. */
export function importOptions(attributes: ImportDeclaration['attributes']): object {
  return { with: Object.fromEntries(attributes.map(({ key, value }) => [nameOf(key), value.value])) }
}

export function nameOf(node: { readonly name: string } | { readonly value: string }): string {
  return 'name' in node ? node.name : node.value
}
