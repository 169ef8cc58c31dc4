import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { replaceFile } from './replace-file.js'
import { root } from './root.js'

// The command carries the part of TypeScript 6 that the type check needs. As a dependency of the root, it would bring
// a second `tsc` to this repository and to each project that installs Oda from git.

const LANGUAGE_TYPES = /^lib\.(es5|es20(1\d|2[0-3]))\b.*\.d\.ts$/

/** Copies the compiler, its licences and the language's own declarations into `folder`. */
export function carryCompiler(folder: string): void {
  const compiler = createRequire(join(root, 'packages/type-check/package.json')).resolve('typescript')
  const lib = dirname(compiler)
  const copy = (from: string, name: string): void =>
    replaceFile(join(folder, 'typescript', name), readFileSync(from, 'utf8'))
  copy(compiler, 'typescript.cjs')
  // pnpm packs Oda's own licence only if no other file is named like one.
  copy(join(lib, '../LICENSE.txt'), 'Apache-2.0.txt')
  copy(join(lib, '../ThirdPartyNoticeText.txt'), 'ThirdPartyNoticeText.txt')
  for (const name of readdirSync(lib)) if (LANGUAGE_TYPES.test(name)) copy(join(lib, name), name)
}

/** A child bundle that loads that copy, where it loaded the package. */
export function withCarriedCompiler(script: string): string {
  return script.replaceAll('require("typescript")', 'require("./typescript/typescript.cjs")')
}
