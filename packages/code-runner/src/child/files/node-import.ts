import { Module } from 'node:module'
import { dirname, join } from 'node:path'

type Import = (specifier: string, options?: unknown) => Promise<Record<string, unknown>>

/** A file that need not exist, from which every specifier means what it does from `filename`. */
export const besideOf = (filename: string): string => join(dirname(filename), '$oda$.mjs')

/** An `import()` that resolves from `filename`. The ways that `node:vm` offers print an experimental warning. */
export function importFrom(filename: string): Import {
  return exportsOf('module.exports = (specifier, options) => import(specifier, options)', filename) as Import
}

/** Node's `import.meta.resolve` for `filename`. Only an ES module in its folder can have it. */
export function resolverFrom(filename: string): (specifier: string) => string {
  const beside = besideOf(filename)
  const { meta } = exportsOf('export const meta = import.meta', beside, 'module') as { meta: ImportMeta }
  return specifier => {
    try {
      return meta.resolve(specifier)
    } catch (error) {
      if (error instanceof Error) error.message = error.message.replace(beside, () => filename)
      throw error
    }
  }
}

function exportsOf(source: string, filename: string, format?: 'module'): unknown {
  const holder = new Module(filename) as Module & { _compile(...args: unknown[]): void }
  holder._compile(source, filename, format)
  return holder.exports
}

export const moduleUrl = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`

/** Whether Node can parse and link the module at `url`. None of it runs, since the import before it throws. */
export async function canLink(url: string, nodeImport: Import): Promise<boolean> {
  const source = [moduleUrl('throw "linked"'), url].map(each => `import ${JSON.stringify(each)}`).join('\n')
  return await nodeImport(moduleUrl(source)).then(
    () => true,
    (thrown: unknown) => thrown === 'linked',
  )
}
