import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { importsOf } from './imports.js'
import { layerOf } from './layers.js'

const SCOPE = '@oda/'
/** Code that ships only inside a browser bundle, so that what it imports need not be installed with the package. */
const BUNDLED = /console[\\/]src[\\/](page|frame)[\\/]/

type Manifest = Partial<
  Record<'dependencies' | 'devDependencies' | 'peerDependencies' | 'optionalDependencies', object>
>

/** What breaks the layering in the repository at `root`, a line each. */
export function checkLayers(root: string): string[] {
  return readdirSync(join(root, 'packages'))
    .filter(name => existsSync(join(root, 'packages', name, 'package.json')))
    .sort()
    .flatMap(name => checkPackage(root, name))
}

function checkPackage(root: string, name: string): string[] {
  const layer = layerOf(name)
  if (layer === undefined) return [`packages/${name} is in no layer; add it to tools/layers/layers.ts`]
  const folder = resolve(root, 'packages', name)
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest
  const declared = Object.keys({
    ...manifest.dependencies,
    ...manifest.peerDependencies,
    ...manifest.optionalDependencies,
  })
  const isOutOfReach = (dependency: string): boolean =>
    dependency.startsWith(SCOPE) && (layerOf(dependency.slice(SCOPE.length)) ?? Infinity) >= layer
  const notBelow = `is not in a layer below ${name}`

  function faultOf(file: string, specifier: string): string | undefined {
    if (isBuiltin(specifier) || specifier.startsWith('node:')) return undefined
    if (specifier.startsWith('.') || isAbsolute(specifier)) {
      return resolve(dirname(file), specifier).startsWith(folder + sep) ? undefined : 'is outside the package'
    }
    const dependency = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
    if (isOutOfReach(dependency)) return notBelow
    if (BUNDLED.test(file) && dependency in (manifest.devDependencies ?? {})) return undefined
    return declared.includes(dependency) ? undefined : 'is not a dependency in package.json'
  }

  const problems = declared
    .filter(isOutOfReach)
    .map(dependency => `packages/${name}/package.json: ${dependency} ${notBelow}`)
  for (const file of sourcesIn(join(folder, 'src'))) {
    for (const { specifier, line } of importsOf(file, readFileSync(file, 'utf8'))) {
      const fault = faultOf(file, specifier)
      if (fault) problems.push(`${relative(root, file)}:${line}: ${specifier} ${fault}`)
    }
  }
  return problems
}

function sourcesIn(folder: string): string[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(file => /\.[cm]?[jt]sx?$/.test(file))
    .sort()
    .map(file => join(folder, file))
}
