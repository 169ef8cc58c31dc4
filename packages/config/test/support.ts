import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { loadConfig } from '../src/index.js'

/** Saves a config in a folder of its own. `warnings` gives them without that folder's path. */
export function saved(content, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'oda config é-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'oda.json')
  writeFileSync(
    path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  )
  const load = (more = {}) => loadConfig({ path, env: { XDG_CONFIG_HOME: folder, ...env }, ...more })
  const warnings = async more => (await load(more)).warnings.map(text => text.replaceAll(`${folder}/`, ''))
  return { folder, path, load, warnings }
}
