import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/**
 * The path of a file that comes with Oda, relative to the module whose `import.meta.url` is given; by default, of that
 * module. In an app's bundle the file is not there, and in a CommonJS bundle the module has no URL at all.
 */
export function ownFile(moduleUrl: string | undefined, relative = ''): string {
  const path = moduleUrl && fileURLToPath(new URL(relative, moduleUrl))
  if (path && existsSync(path)) return path
  throw new Error(
    `Oda cannot find ${path ? `its file ${path}` : 'its own files'}. If the app is bundled, mark @oda/* as external (for esbuild: --external:@oda/*) and install those packages beside it. Otherwise build or reinstall Oda`,
  )
}
