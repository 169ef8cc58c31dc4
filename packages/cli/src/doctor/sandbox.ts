import type { Config } from '@oda/config'
import { defaultCatalog } from '@oda/error-catalog'
import type { SandboxOffers } from '@oda/protocol'
import type { Oda } from '@oda/runtime'
import type { Finding } from './finding.js'

/** `usual` are the hidden paths that `oda setup` lists for everyone. */
export async function checkSandbox(oda: Oda, config: Config, usual: readonly string[]): Promise<Finding[]> {
  const reports = [
    await oda.inspectSandbox('read-only'),
    await oda.inspectSandbox('workspace-write'),
  ] as const
  const findings = reports[0].backends.map(
    ({ backend, usable, detail }): Finding => ({
      status: usable ? 'ok' : 'note',
      text: `${backend}: ${detail}`,
    }),
  )
  let offers: SandboxOffers | undefined
  for (const { mode, chosen } of reports) {
    if ('problem' in chosen) return [...findings, { status: 'fail', text: chosen.problem }]
    const text = [
      `${mode}: ${chosen.backend}, ${chosen.enforcement} enforcement`,
      ...folded(chosen.gaps, usual),
    ].join('\n')
    findings.push({ status: chosen.gaps.length > 0 ? 'note' : 'ok', text })
    offers = chosen.offers
  }
  return [...findings, ...readsFindings(reports[0].readable), networkFinding(config, offers)]
}

function readsFindings(readable: readonly string[] | undefined): Finding[] {
  if (!readable) return []
  return [
    {
      status: 'ok',
      text: `reads: only ${['the workspace', "the system's programs", ...readable].join(', ')}`,
    },
  ]
}

function networkFinding({ network, allowHosts = [] }: Config, offers: SandboxOffers | undefined): Finding {
  if (network === 'allow') return { status: 'ok', text: 'network: allowed' }
  const reach = offers?.allowHosts && allowHosts.length > 0 ? `only ${allowHosts.join(', ')}` : 'denied'
  const loopback = offers?.loopback ? 'each chat has a loopback of its own' : 'no loopback'
  const sockets = offers?.unixSockets ? 'Unix sockets in the workspace and $TMPDIR' : 'no Unix sockets'
  return {
    status: offers?.loopback && offers.unixSockets ? 'ok' : 'note',
    text: `network: ${reach}; ${loopback}; ${sockets}`,
  }
}

/** Gaps that differ only in which of the `usual` places they name become one line. */
function folded(gaps: readonly string[], usual: readonly string[]): string[] {
  const kinds = gaps.map(gap => usual.reduce((text, path) => text.replace(`${path} `, ''), gap))
  return gaps.flatMap((gap, at) => {
    const [first, ...more] = kinds.flatMap((kind, index) => (kind === kinds[at] ? index : []))
    if (first !== at) return []
    return more.length > 0 ? defaultCatalog.message('SETUP_GAP_REPEATS', { gap, count: more.length }) : gap
  })
}
