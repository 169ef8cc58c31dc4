import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type Example, examplesIn } from '../docs/markdown.js'
import { root } from '../root.js'
import { writeFolder } from './folders.js'
import { readManifest } from './manifest.js'
import { run } from './run.js'
import type { Tarball } from './tarballs.js'

export interface Projects {
  readonly tarball: Tarball
  /** Depends on the package, its peers and Node's types. */
  readonly alone: string
  /** Depends on the package and on what else its README's examples name. */
  readonly withExamples: string
  readonly examples: readonly Example[]
}

/**
 * Gives each tarball projects of its own. pnpm installs them all in one go and hoists nothing, so a project, and each
 * package in it, can reach only what it declares. Every `@oda` package comes from its tarball.
 */
export async function installApart(folder: string, tarballs: readonly Tarball[]): Promise<Projects[]> {
  const projects = tarballs.map(tarball => writeProjects(folder, tarball))
  writeFolder(folder, {
    'package.json': { private: true },
    'pnpm-workspace.yaml': {
      packages: ['alone/*', 'examples/*'],
      overrides: Object.fromEntries(tarballs.map(({ manifest, path }) => [manifest.name, `file:${path}`])),
      hoist: false,
      publicHoistPattern: [],
      // This part of `ai` imports types that it does not depend on.
      packageExtensions: { '@ai-sdk/provider': { dependencies: { '@types/json-schema': '^7.0.15' } } },
    },
  })
  await run(folder, 'pnpm', ['install', '--prefer-offline', '--ignore-scripts', '--no-frozen-lockfile'])
  return projects
}

function writeProjects(folder: string, tarball: Tarball): Projects {
  const { name, version, dependencies, peerDependencies, devDependencies } = tarball.manifest
  const readme = readFileSync(join(tarball.folder, 'README.md'), 'utf8')
  const examples = examplesIn(readme).filter(({ lang }) => lang === 'js')
  const named = Object.entries({ ...dependencies, ...devDependencies }).filter(([other]) =>
    examples.some(({ code }) => code.includes(`'${other}'`) || code.includes(`'${other}/`)),
  )
  const project = (kind: string, others: object): string =>
    writeFolder(join(folder, kind, basename(name)), {
      'package.json': { type: 'module', dependencies: { [name]: version, ...peerDependencies, ...others } },
    })
  return {
    tarball,
    alone: project('alone', {
      '@types/node': readManifest(root).devDependencies?.['@types/node'],
    }),
    withExamples: project('examples', Object.fromEntries(named)),
    examples,
  }
}
