import { readdirSync } from 'node:fs'
import {
  descriptors,
  lasting,
  type Memory,
  memoryGrowth,
  settledMemory,
  strayDescriptors,
  strayFiles,
  strayProcesses,
} from './leaks.js'
import type { Part, Report, Setting } from './part.js'
import { openRig } from './rig.js'

/** Takes this process through a part, and looks for what the part left behind. */
export async function hold(part: Part, setting: Setting, patienceMs?: number): Promise<Report> {
  // Node and the product open a few descriptors on first use, for good.
  const warmUp = await openRig(setting, 'warm-up', part)
  await part.round(warmUp)
  await warmUp.oda.close()
  await settledMemory()
  const open = descriptors()

  const rig = await openRig(setting, 'measured', part)
  const memory: Memory[] = []
  for (let round = 0; round < part.rounds[setting.short ? 'short' : 'full']; round++) {
    await part.round(rig)
    // Taken while the runtime is open, because closing it would free what it had piled up.
    memory.push(await settledMemory())
  }
  await rig.oda.close()

  const [first, last] = [memory[0], memory.at(-1)]
  if (!first || !last || first === last) throw new RangeError('a part needs two rounds or more')
  const strays = await lasting(
    () => [
      ...strayProcesses(setting.mark),
      ...strayDescriptors(open),
      ...strayFiles(rig.temp),
      ...readdirSync(rig.workspace).map(name => `file in the workspace: ${name}`),
    ],
    patienceMs,
  )
  const span = (key: keyof Memory): string => `${first[key].toFixed(1)} to ${last[key].toFixed(1)} MiB`
  return {
    problems: [...strays, ...memoryGrowth(first, last)],
    figures: [
      `heap ${span('heapMiB')}, resident ${span('residentMiB')}`,
      ...[...rig.counts].map(([what, count]) => `${what}: ${count}`).sort(),
    ],
  }
}
