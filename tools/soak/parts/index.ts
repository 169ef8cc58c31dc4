import type { Part } from '../part.js'
import { deafTools } from './deaf-tools.js'
import { fewDescriptors } from './few-descriptors.js'
import { fullDisk } from './full-disk.js'
import { halves } from './halves.js'
import { jobs } from './jobs.js'
import { killedHost } from './killed-host.js'
import { packageCycles } from './package-cycles.js'
import { proxy } from './proxy.js'
import { mixedRuns } from './runs.js'
import { changedWorkspace, killedSpares } from './spares.js'
import { users } from './users.js'

export const parts: Readonly<Record<string, Part>> = {
  runs: mixedRuns,
  spares: killedSpares,
  workspace: changedWorkspace,
  tools: deafTools,
  disk: fullDisk,
  descriptors: fewDescriptors,
  sigkill: killedHost,
  packages: packageCycles,
  halves,
  jobs,
  proxy,
  users,
}
