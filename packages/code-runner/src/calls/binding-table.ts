import { type Catalog, Refusal } from '@oda/error-catalog'
import {
  type Binding,
  type BindingPath,
  type BindingTable,
  plainNameSchema,
  type RunRequest,
  type TableEntry,
  toolNameSchema,
} from '@oda/protocol'

export type Tables = ReadonlyMap<string, BindingTable>

/** The tables of a request, and one for each of its plain bindings, by global name. Throws for a refused one. */
export function tablesOf({ bindings = {}, tables = {} }: RunRequest, catalog: Catalog): Tables {
  const all = new Map<string, BindingTable>()
  const refuse = (name: string, reason: string): never => {
    throw new Refusal(catalog, 'BINDING_REFUSED', { name, reason })
  }
  for (const name of [...Object.keys(bindings), ...Object.keys(tables)]) {
    const issue = plainNameSchema.safeParse(name).error?.issues[0]
    if (issue) refuse(name, issue.message)
  }
  for (const [name, members] of Object.entries(bindings)) all.set(name, tableOf(name, members, refuse))
  for (const [name, table] of Object.entries(tables)) {
    if (all.has(name)) refuse(name, 'it is in both bindings and tables')
    const isTable = typeof table?.paths === 'function' && typeof table.find === 'function'
    if (!isTable) refuse(name, 'a table needs the methods paths and find')
    all.set(name, table)
  }
  return all
}

function tableOf(
  global: string,
  root: unknown,
  refuse: (name: string, reason: string) => never,
): BindingTable {
  const paths: BindingPath[] = []
  const entries = new Map<string, TableEntry>()

  function add(value: unknown, path: BindingPath, owners: readonly unknown[]): void {
    const name = [global, ...path].join('.')
    if (typeof value === 'function' && path.length > 0) {
      paths.push(path)
      entries.set(JSON.stringify(path), {
        name: path.join('.'),
        call: (value as Binding).bind(owners.at(-1)),
      })
      return
    }
    if (typeof value !== 'object' || value === null) {
      refuse(name, `it must be ${path.length > 0 ? 'a function or ' : ''}an object of functions`)
    }
    if (owners.includes(value)) refuse(name, 'it contains itself')
    for (const [key, member] of Object.entries(value)) {
      const issue = toolNameSchema.safeParse(key).error?.issues[0]
      if (issue) refuse(`${name}.${key}`, issue.message)
      add(member, [...path, key], [...owners, value])
    }
  }

  add(root, [], [])
  return { paths: () => paths, find: path => entries.get(JSON.stringify(path)) }
}
