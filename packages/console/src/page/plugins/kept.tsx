import type { ReactNode } from 'react'
import type { Output, PluginSummary } from '../../wire.js'
import { Problem } from '../parts/layout.js'
import { isLive, numberOf } from './health.js'

/** Where a plugin is kept, and how to end that. */
export function Kept({
  plugin,
  kept,
}: {
  plugin: PluginSummary
  kept: NonNullable<Output<'kept'>>
}): ReactNode {
  const { folder, config, packageId, problem } = kept
  const { current, state } = plugin
  return (
    <>
      <p className="note kept" role="status">
        <strong>{packageId ? `Version ${numberOf(plugin, packageId)}` : 'Another version'} is kept</strong> in{' '}
        <code>{folder}</code>, and starts with every chat.{' '}
        {current && current !== packageId && isLive(plugin) && (
          <span className="caution">Keep puts version {numberOf(plugin, current)} in its place. </span>
        )}
        To stop keeping it, take that folder out of <code>packages</code> in <code>{config}</code> and restart
        Oda.
      </p>
      <Problem text={state === 'starting' ? problem : undefined} />
    </>
  )
}

/** The card of a kept package that never became a plugin. */
export function Unloaded({ folder, problem }: { folder: string; problem: string }): ReactNode {
  const name = folder.split('/').at(-1)
  return (
    <article className="card plugin" aria-label={name}>
      <header>
        <div className="row identity">
          <h2>{name}</h2>
          <span className="badge failed">failed</span>
        </div>
      </header>
      <div className="body">
        <Problem text={problem} />
      </div>
    </article>
  )
}
