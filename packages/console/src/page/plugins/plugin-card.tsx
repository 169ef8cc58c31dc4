import { type ReactNode, useContext, useEffect, useState } from 'react'
import { CLEANUP_MS } from '../../frame-limits.js'
import type { Output, PluginSummary } from '../../wire.js'
import { api, useAction, useQuery } from '../api.js'
import { Block, LogLine } from '../parts/code.js'
import { Problem, Toggle } from '../parts/layout.js'
import { timeOfDay } from '../words.js'
import { BrowserHalf } from './browser-half.js'
import { ToolViewsContext } from './tool-views.js'
import { Versions } from './versions.js'

interface Props {
  readonly plugin: PluginSummary
  readonly owner: string | undefined
  /** Given once the plugin is removed. Its card stays, hidden, until it calls this. */
  readonly onGone: ((plugin: PluginSummary) => void) | undefined
}

export function PluginCard({ plugin, owner, onGone }: Props): ReactNode {
  const { chatId, pluginId, name, state, current, startId, packageIds } = plugin
  const details = useQuery('plugin', { chatId, pluginId }, plugin.revision).data
  const [chosen, setChosen] = useState<string>()
  const [removing, setRemoving] = useState(false)
  const action = useAction()
  const { drawers, onViews } = useContext(ToolViewsContext)
  const drawn = drawers.find(({ owner }) => owner.chatId === chatId && owner.pluginId === pluginId)?.tools
  useEffect(() => {
    const timer = onGone && setTimeout(onGone, CLEANUP_MS, plugin)
    return () => clearTimeout(timer)
  }, [onGone, plugin])
  const packageId = chosen ?? packageIds.at(-1) ?? ''
  const act = (label: string, work: () => Promise<unknown>, className = ''): ReactNode => (
    <button type="button" className={className} onClick={() => action.perform(work)}>
      {label}
    </button>
  )
  const start = (id: string, mode: 'run' | 'update') => (): Promise<null> =>
    api('startPackage', { chatId, pluginId, packageId: id, mode })
  const isLive = ['starting', 'running', 'parked'].includes(state)
  const hasPanel = !onGone && state === 'running' && current && startId && details?.hasBrowserHalf
  return (
    <article className="card plugin" aria-label={name} hidden={onGone !== undefined}>
      <header>
        <h2>{name}</h2>
        <span className={`badge ${state}`}>{state}</span>
        <code className="meta grow">
          {pluginId}
          {owner && ` · ${owner}`}
        </code>
        {current &&
          current !== packageId &&
          act(`Update to ${packageId}`, start(packageId, 'update'), 'primary')}
        {act(isLive ? 'Restart' : 'Run', start(current ?? packageId, 'run'))}
        {isLive && act('Stop', () => api('stopPackage', { chatId, pluginId }))}
        <button
          type="button"
          className="danger"
          onBlur={() => setRemoving(false)}
          onClick={() =>
            removing ? action.perform(() => api('removePackage', { chatId, pluginId })) : setRemoving(true)
          }
        >
          {removing ? 'Remove all versions?' : 'Remove'}
        </button>
      </header>
      <div className="body">
        <p>{plugin.purpose}</p>
        <Names label="Waiting for" names={plugin.waitingFor} />
        {plugin.hints?.map(hint => (
          <p key={hint} className="caution">
            {hint}
          </p>
        ))}
        <Names label="Tools" names={plugin.tools} />
        <Names label="Handlers" names={plugin.handlers} />
        <Names label="Draws" names={[...new Set(drawn)]} />
        <Problem text={action.error ?? (state === 'failed' ? details?.errors.at(-1)?.message : undefined)} />
      </div>
      <BrowserHalf
        owner={hasPanel ? { chatId, pluginId, packageId: current, startId } : undefined}
        name={name}
        onViews={onViews}
      />
      <Fold title="Versions" count={packageIds.length}>
        <Versions plugin={plugin} packageId={packageId} onChoose={setChosen} />
      </Fold>
      {details && <Notes details={details} />}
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

function Fold({
  title,
  count,
  tone = '',
  children,
}: {
  title: string
  count: number
  tone?: string
  children: ReactNode
}): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    count > 0 && (
      <div className="fold">
        <Toggle open={open} onToggle={setOpen}>
          {title} <span className={`badge ${tone}`}>{count}</span>
        </Toggle>
        {open && <div className="body">{children}</div>}
      </div>
    )
  )
}

function Notes({ details: { log, errors } }: { details: Output<'plugin'> }): ReactNode {
  return (
    <>
      <Fold title="Log" count={log.length}>
        <Block label="Log">
          {log.map(({ level, text, at }, index) => (
            <LogLine key={index} level={level}>
              <span className="meta">{timeOfDay(at)}</span> {text}
            </LogLine>
          ))}
        </Block>
      </Fold>
      <Fold title="Errors" count={errors.length} tone="failed">
        {errors.toReversed().map(({ at, half, packageId, message, stack }, index) => (
          <Block key={index} label="Error" tone="bad">
            <span className="meta">{`${timeOfDay(at)} · ${half} half · ${packageId}\n`}</span>
            {stack?.includes(message) ? stack : message}
          </Block>
        ))}
      </Fold>
    </>
  )
}
