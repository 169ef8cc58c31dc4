import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { linkedModule, type Module, readModule } from './declarations.js'

interface Manifest {
  readonly name: string
  readonly exports: Readonly<Record<string, string | { readonly types: string }>>
}

/** A name that a declaration uses: `import('./file.js').Name`, or a word that is neither a key nor in a string. */
const USED_NAME =
  /import\(["']([^"']+)["']\)\.([\w$]+)|"[^"\n]*"|'[^'\n]*'|(?<![\w$])([A-Za-z_$][\w$]*)(?![\w$]|\??:)/g

/** What the built package in `folder` exports, and every declaration of its own that those exports lead to. */
export function packageSurface(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest
  const visited = new Set<string>()
  const declarations: string[] = []

  function visitExport(module: Module | undefined, name: string): void {
    const target = module?.exported.get(name)
    if (!module || !target) return
    if (typeof target === 'string') visitLocal(module, target)
    else visitExport(linkedModule(module, target.from), target.name)
  }

  function visitLocal(module: Module, name: string): void {
    if (visited.has(`${module.file} ${name}`)) return
    visited.add(`${module.file} ${name}`)
    const link = module.imported.get(name)
    if (link) visitExport(linkedModule(module, link.from), link.name)
    for (const text of module.declared.get(name) ?? []) {
      declarations.push(`${name}\n${text}`)
      for (const [, from, imported, local] of text.matchAll(USED_NAME)) {
        if (from && imported) visitExport(linkedModule(module, from), imported)
        else if (local) visitLocal(module, local)
      }
    }
  }

  const entries = Object.entries(manifest.exports).map(([path, target]) => {
    const heading = `# ${manifest.name}${path.slice(1)}`
    if (typeof target === 'string') return heading
    const module = readModule(join(folder, target.types))
    const names = [...module.exported.keys()].toSorted()
    for (const name of names) visitExport(module, name)
    return [heading, ...names].join('\n')
  })
  const byName = declarations.toSorted().map(text => text.slice(text.indexOf('\n') + 1))
  return `${[...entries, '# Declarations', ...byName].join('\n\n')}\n`
}
