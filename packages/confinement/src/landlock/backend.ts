import { type Catalog, messageOf } from '@oda/error-catalog'
import { isWithin } from '@oda/util/internal'
import type { Backend, Job, Launch, Probed } from '../backend.js'
import { launcherPath } from '../launcher-path.js'
import { isExposed, type Layout, linkGaps, writableFolders } from '../layout.js'
import { ancestorsOf } from '../paths.js'
import { probe } from '../probe.js'
import { groupTree } from '../process/group-tree.js'
import { newMark } from '../process/marked-tree.js'
import { liveProcess } from '../process/process-table.js'
import { scratchFolders, socketFolders } from '../scratch.js'
import { abiWith, type Plan } from './plan.js'
import { unreadableGaps, withUsableSearchPath } from './unreadable.js'

/**
 * The watchdog hears of a group only after its start, and the kernel ends only the leader with the host. So it is
 * told this in advance. One mark serves all of a host's commands, since nothing else looks for it.
 */
const mark = newMark()

/** `newestAbi` holds a newer kernel to what an older one can do. */
export async function probeLandlock(catalog: Catalog, newestAbi = Number.MAX_SAFE_INTEGER): Promise<Probed> {
  try {
    launcherPath()
  } catch (error) {
    return { detail: `${messageOf(error)}.` }
  }
  const result = await probe(landlock(newestAbi), catalog)
  if (!result.passed) {
    return {
      detail: `it failed its probe (${result.problem}). It needs Linux 5.13 or later with Landlock enabled, and the koffi package.`,
    }
  }
  const abi = Number.parseInt(result.note, 10)
  const addon = result.note.replace(/^\d+ ?/, '')
  return {
    backend: landlock(abi, addon),
    detail: `Landlock ABI ${abi} denied a write outside the workspace.`,
  }
}

/** Without `addon`, which the probe finds, this is the backend under probe. */
function landlock(abi: number, addon?: string): Backend {
  const host = { pid: process.pid, group: liveProcess(process.pid)?.group ?? process.pid }
  return {
    name: 'landlock',
    // Landlock does not govern metadata. seccomp sees no paths, so it can only step in where no file may change.
    enforcement: mode => (mode === 'read-only' && abi >= abiWith.signalScope ? 'full' : 'partial'),
    gaps: layout => [...kernelGaps(layout, abi), ...pathGaps(layout), ...linkGaps(layout)],
    offers: layout => ({
      loopback: false,
      allowHosts: false,
      unixSockets: layout.mode === 'workspace-write' && abi >= abiWith.unixSockets,
    }),
    frozenFolders: ({ hidden }) => ['/', ...hidden.flatMap(({ path }) => ancestorsOf(path))],
    launch: job => launch(job, { abi, probing: addon === undefined, host }, addon),
  }
}

function launch(job: Job, settings: Pick<Plan, 'abi' | 'probing' | 'host'>, addon = ''): Launch {
  const { layout, temp, channel, cwd } = job
  // Hiding the temp folders makes every later file beside their parent unreadable, so it is done only where reads are limited.
  const hidesTemp = temp && layout.readable && !isWithin(temp.parent, layout.workspace)
  const plan: Plan = {
    ...settings,
    mark,
    writable: [...writableFolders(layout), ...scratchFolders(temp)],
    hidden: [...layout.hidden.map(({ path }) => path), ...(hidesTemp ? [temp.parent] : [])],
    readable: layout.readable?.paths,
    network: layout.network === 'allow',
    socketFolders: socketFolders(job),
    metadata: layout.mode !== 'read-only',
    channel,
    cwd,
    env: withUsableSearchPath(job),
  }
  return {
    file: process.execPath,
    args: [launcherPath(), ...job.argv],
    env: { ODA_PLAN: JSON.stringify(plan), ODA_KOFFI_ADDON: addon },
    cwd: '/',
    mark,
    track: (_child, pid) => groupTree(pid),
  }
}

function kernelGaps(layout: Layout, abi: number): string[] {
  const { mode, readable } = layout
  const gaps = readable
    ? unreadableGaps(layout)
    : ["Landlock cannot stop a program that learns the path of another's temp folder from reading it."]
  if (mode === 'workspace-write') {
    gaps.push(
      'Landlock cannot stop changes to the permissions, times or attributes of files outside the workspace.',
    )
  }
  if (mode === 'workspace-write' && abi < abiWith.refer) {
    gaps.push(
      'Before Linux 5.19, Landlock denies moving or linking a file to another folder, in the workspace too.',
    )
  }
  if (abi < abiWith.signalScope) {
    gaps.push(
      "Before Linux 6.12, Landlock cannot stop signals to the user's other processes or to the host's threads.",
    )
  }
  return gaps
}

/** A right granted on the workspace reaches everything in it. */
function pathGaps(layout: Layout): string[] {
  const exposed = ({ path }: { path: string }): boolean => isExposed(path, layout)
  const launcher = launcherPath()
  const isListed = layout.readOnly.some(({ path }) => isWithin(launcher, path))
  const readOnly = isListed ? layout.readOnly : [...layout.readOnly, { given: launcher, path: launcher }]
  return [
    ...layout.hidden
      .filter(exposed)
      .map(({ given }) => `Landlock cannot hide ${given} inside a writable workspace.`),
    ...readOnly
      .filter(exposed)
      .map(({ given }) => `Landlock cannot keep ${given} read-only inside a writable workspace.`),
  ]
}
