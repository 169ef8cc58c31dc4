import { type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react'
import { Activity } from './activity/activity.js'
import { connection } from './api.js'
import { ConnectionNotice, statusLabels } from './connection-notice.js'
import { useDoubleClickGuard } from './double-click.js'
import { Editor } from './editor/editor.js'
import { ModesInUse } from './editor/mode.js'
import { Icon } from './parts/icon.js'
import { Plugins } from './plugins/plugins.js'
import { ToolViewsContext, useToolViews } from './plugins/tool-views.js'
import { Questions, showQuestions } from './questions/questions.js'
import { Servers } from './servers/servers.js'
import { SurroundingsContext } from './surroundings.js'
import { useStored } from './use-stored.js'
import { count } from './words.js'

const VIEWS = [
  ['activity', 'Activity'],
  ['editor', 'Editor'],
  ['plugins', 'Plugins'],
  ['servers', 'Servers'],
] as const

const dark = matchMedia('(prefers-color-scheme: dark)')
const listenTo =
  (target: EventTarget, type: string) =>
  (listener: () => void): (() => void) => {
    target.addEventListener(type, listener)
    return () => target.removeEventListener(type, listener)
  }
const onHashChange = listenTo(window, 'hashchange')
const onSchemeChange = listenTo(dark, 'change')

export function App(): ReactNode {
  const { snapshot, status, lostAt } = useSyncExternalStore(connection.subscribe, connection.state)
  const live = status === 'live'
  useDoubleClickGuard()
  const hash = useSyncExternalStore(onHashChange, () => location.hash.slice(1))
  const view = VIEWS.find(([name]) => name === hash)?.[0] ?? 'activity'
  const systemTheme = useSyncExternalStore(onSchemeChange, () => (dark.matches ? 'dark' : 'light'))
  const [chosenTheme, setTheme] = useStored('theme', '')
  const theme = chosenTheme === 'light' || chosenTheme === 'dark' ? chosenTheme : systemTheme
  const toolViews = useToolViews()
  const otherTheme = theme === 'dark' ? 'light' : 'dark'
  // The editor opens a chat, so it waits until it is wanted. After that it stays, and keeps its state.
  const [editorWanted, setEditorWanted] = useState(false)
  if (view === 'editor' && !editorWanted) setEditorWanted(true)
  const asking = (live && snapshot?.questions.length) || 0
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme])
  useEffect(() => void (document.title = asking > 0 ? `(${asking}) Oda` : 'Oda'), [asking])
  const counts = {
    activity:
      live &&
      snapshot &&
      [...snapshot.runs, ...snapshot.jobs].filter(work => work.durationMs === undefined).length,
    editor: 0,
    servers: 0,
    plugins: snapshot?.plugins.length,
  }
  return (
    <>
      <nav className="sidebar" aria-label="Views">
        <span className="brand">Oda</span>
        {VIEWS.map(([name, label]) => (
          <a key={name} href={`#${name}`} aria-current={name === view ? 'page' : undefined}>
            <Icon name={name} />
            <span className="grow">{label}</span>
            {counts[name] ? <span className="badge">{counts[name]}</span> : null}
          </a>
        ))}
        {asking > 0 && (
          <button type="button" className="asking" onClick={showQuestions}>
            <Icon name="question" /> {count(asking, 'question')}
          </button>
        )}
        <span className="grow" />
        {snapshot && (
          <dl>
            <dt>Workspace</dt>
            <dd title={snapshot.workspace}>{snapshot.workspace.split('/').at(-1) || '/'}</dd>
            <ModesInUse snapshot={snapshot} inEditor={view === 'editor'} />
          </dl>
        )}
        <footer>
          <span className={`connection ${status}`} role="status">
            {statusLabels[status]}
          </span>
          <button
            type="button"
            aria-label={`Use the ${otherTheme} theme`}
            title={`Use the ${otherTheme} theme`}
            onClick={() => setTheme(otherTheme === systemTheme ? '' : otherTheme)}
          >
            <Icon name="theme" />
          </button>
        </footer>
      </nav>
      <main>
        <ConnectionNotice status={status} lostAt={lostAt} />
        {snapshot && (
          <SurroundingsContext value={{ snapshot, live, lostAt, theme, followsSystem: !chosenTheme }}>
            <ToolViewsContext value={toolViews}>
              <Questions questions={snapshot.questions} />
              {/* Whatever a view offers needs Oda, so all of it is disabled in one place. */}
              <fieldset className="views" role="none" disabled={!live}>
                <div hidden={view !== 'activity'}>
                  <Activity snapshot={snapshot} route={/^activity(.*)/.exec(hash)?.[1] ?? ''} />
                </div>
                <div hidden={view !== 'editor'}>{editorWanted && <Editor snapshot={snapshot} />}</div>
                <div className={view === 'plugins' ? undefined : 'offstage'}>
                  <Plugins snapshot={snapshot} />
                </div>
                {view === 'servers' && <Servers snapshot={snapshot} />}
              </fieldset>
            </ToolViewsContext>
          </SurroundingsContext>
        )}
      </main>
    </>
  )
}
