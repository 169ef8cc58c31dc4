import type { Catalog } from '@oda/error-catalog'
import type { Backend, Probed } from '../backend.js'
import type { Layout } from '../layout.js'
import { probe } from '../probe.js'
import { canRead } from '../readable.js'
import { isBlockedByAppArmor } from './apparmor.js'
import type { Programs } from './find-programs.js'
import { type Features, launch } from './launch.js'
import { mountGaps } from './mounts.js'
import { canLimitSockets } from './unix-sockets.js'

export async function probeBubblewrap({ bwrap, nsenter, perl }: Programs, catalog: Catalog): Promise<Probed> {
  if (bwrap === undefined) {
    return { detail: 'bwrap is not on PATH, outside the workspace. Install the bubblewrap package.' }
  }
  const all = {
    bwrap,
    loopback: true,
    nsenter,
    perl: perl && (await canLimitSockets(perl)) ? perl : undefined,
  }
  // A container may forbid joining a network namespace, or making one, and still allow the rest.
  const unshared = { ...all, nsenter: undefined }
  let problem = nsenter ? '' : 'nsenter, of the util-linux package, is not installed'
  for (const features of [
    ...(nsenter ? [all] : []),
    unshared,
    { ...unshared, loopback: false, perl: undefined },
  ]) {
    const backend = bubblewrap(features, catalog)
    const result = await probe(backend, catalog)
    if (result.passed) {
      const lacking = features.loopback
        ? "A chat's processes share no loopback"
        : 'Processes have no loopback'
      const note = problem && ` ${lacking}, and allowHosts cannot be used (${problem}).`
      return { backend, detail: `${bwrap} denied a write outside the workspace.${note}` }
    }
    problem = result.problem
    if (result.timedOut) break
  }
  const fix = isBlockedByAppArmor(problem)
    ? catalog.message('APPARMOR_BLOCKS_BUBBLEWRAP', {})
    : 'Install the bubblewrap package and allow it to create user namespaces.'
  return { detail: `${bwrap} failed its probe (${problem}). ${fix}` }
}

function bubblewrap(features: Features, catalog: Catalog): Backend {
  return {
    name: 'bubblewrap',
    enforcement: () => 'full',
    gaps: mountGaps,
    offers: ({ mode, readable }: Layout) => ({
      loopback: features.loopback,
      allowHosts: features.nsenter !== undefined,
      unixSockets:
        features.perl !== undefined && mode === 'workspace-write' && canRead(readable, features.perl),
    }),
    launch: job => launch(features, job, catalog),
  }
}
