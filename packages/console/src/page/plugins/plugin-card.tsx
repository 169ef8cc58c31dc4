import { type ReactNode, useContext, useEffect } from 'react'
import { CLEANUP_MS } from '../../frame-limits.js'
import type { PluginSummary } from '../../wire.js'
import { useQuery } from '../api.js'
import { Button, Problem } from '../parts/layout.js'
import { useSurroundings } from '../surroundings.js'
import { count } from '../words.js'
import { BrowserHalf } from './browser-half.js'
import { Confirm } from './confirm.js'
import { Errors, Fold, Log } from './folds.js'
import { failureOf, healthOf, presentFailure } from './health.js'
import { Kept } from './kept.js'
import { Review } from './review.js'
import { ToolViewsContext } from './tool-views.js'
import { useControls } from './use-controls.js'
import { Versions } from './versions.js'

interface Props {
  readonly plugin: PluginSummary
  readonly owner: string | undefined
  readonly canKeep: boolean
  /** Given once the plugin is removed. Its card stays, hidden, until it calls this. */
  readonly onGone: ((plugin: PluginSummary) => void) | undefined
  /** The person has removed it here, so the focus needs another place. */
  readonly onRemoved: () => void
}

export function PluginCard({ plugin, owner, canKeep, onGone, onRemoved }: Props): ReactNode {
  const { chatId, pluginId, name, state, current, startId, packageIds } = plugin
  const details = useQuery('plugin', { chatId, pluginId }, plugin.revision).data
  const { keptRevision } = useSurroundings().snapshot
  const kept = useQuery('kept', { chatId, pluginId }, `${keptRevision} ${state} ${startId}`).data ?? undefined
  const health = healthOf(plugin, details)
  const controls = useControls(plugin, health, onRemoved)
  const { asking, canStart } = controls
  const { drawers, onViews } = useContext(ToolViewsContext)
  const drawn = drawers.find(({ owner }) => owner.chatId === chatId && owner.pluginId === pluginId)?.tools
  useEffect(() => {
    const timer = onGone && setTimeout(onGone, CLEANUP_MS, plugin)
    return () => clearTimeout(timer)
  }, [onGone, plugin])
  const newest = packageIds.at(-1) ?? ''
  const newestFailed = failureOf(health, newest) !== undefined
  const hasPanel = !onGone && state === 'running' && current && startId && details?.hasBrowserHalf
  return (
    <article className="card plugin" aria-label={name} hidden={onGone !== undefined}>
      <header>
        <div className="row identity">
          <h2>{name}</h2>
          <span className={`badge ${state}`}>{state}</span>
          <code className="meta">
            {pluginId}
            {owner && ` · ${owner}`}
          </code>
        </div>
        <div className="row actions">
          <Button
            ref={controls.runButton}
            off={!canStart}
            onPress={() => controls.askToStart(current ?? newest)}
          >
            {startId ? 'Restart' : 'Run'}
          </Button>
          <Button off={!controls.canStop} onPress={controls.stop}>
            Stop
          </Button>
          {canKeep && (
            <Button
              title="Start this version with every later chat, also after a restart"
              off={!controls.keep || kept?.packageId === current}
              onPress={() => controls.keep?.()}
            >
              Keep
            </Button>
          )}
          <Button
            ref={controls.removeButton}
            className="danger"
            off={controls.removing}
            onPress={controls.askToRemove}
          >
            Remove
          </Button>
        </div>
      </header>
      {asking?.to === 'remove' && (
        <Confirm
          title={`Remove “${name}”?`}
          yes="Remove all versions"
          tone="danger"
          onYes={controls.agree}
          onCancel={controls.cancel}
        >
          <p>
            This stops it, and the chat forgets its {count(packageIds.length, 'version')}. That cannot be
            undone.
          </p>
          {kept && <p>The kept copy stays, and starts with the next chat.</p>}
        </Confirm>
      )}
      {asking?.to === 'start' && (
        <Review
          key={`${asking.packageId} ${current}`}
          plugin={plugin}
          packageId={asking.packageId}
          onStart={controls.agree}
          onCancel={controls.cancel}
        />
      )}
      <div className="body">
        <p>{plugin.purpose}</p>
        {current && current !== newest && (
          <div className="row offer">
            <p className="note">
              Version {packageIds.indexOf(current) + 1} is current. Version {packageIds.length} is newer
              {newestFailed && ', but failed'}.
            </p>
            <Button
              className={newestFailed ? '' : 'primary'}
              off={!canStart}
              onPress={() => controls.askToStart(newest)}
            >
              Update to version {packageIds.length}
            </Button>
          </div>
        )}
        <Names label="Waiting for" names={plugin.waitingFor} />
        {plugin.hints?.map(hint => (
          <p key={hint} className="caution">
            {hint}
          </p>
        ))}
        <Names label="Tools" names={plugin.tools} />
        <Names label="Handlers" names={plugin.handlers} />
        <Names label="Draws" names={[...new Set(drawn)]} />
        {kept && <Kept plugin={plugin} kept={kept} />}
        <Problem text={controls.refusal ?? presentFailure(plugin, health)} />
      </div>
      <BrowserHalf
        owner={hasPanel ? { chatId, pluginId, packageId: current, startId } : undefined}
        name={name}
        onViews={onViews}
      />
      <Fold title="Versions" size={packageIds.length}>
        <Versions plugin={plugin} health={health} onStart={canStart ? controls.askToStart : undefined} />
      </Fold>
      <Log log={details?.log ?? []} dropped={health.dropped.log} />
      <Errors health={health} />
    </article>
  )
}

function Names({ label, names }: { label: string; names: readonly string[] }): ReactNode {
  return (
    names.length > 0 && (
      <p className="names">
        <span className="meta">{label}</span>
        {names.map(name => (
          <code key={name}>{name}</code>
        ))}
      </p>
    )
  )
}
