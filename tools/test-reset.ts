// Runs before each test file that shares its process with others. Libraries stay loaded, and all else starts afresh.
import { afterAll, vi } from 'vitest'

vi.resetModules()
const variables = { ...process.env }

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs()
  for (const name of Object.keys(process.env)) if (!(name in variables)) delete process.env[name]
  Object.assign(process.env, variables)
})
