import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createConfinement } from '../src/index.js'

export const usable = (await createConfinement().survey())
  .filter(report => report.usable)
  .map(report => report.backend)

export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-test-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const accessTo = (workspace, mode = 'workspace-write') => ({ mode, workspace, network: 'deny' })
