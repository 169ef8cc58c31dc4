import { type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react'
import { Activity } from './activity/activity.js'
import { Editor } from './editor/editor.js'
import { Icon } from './parts/icon.js'
import { Plugins } from './plugins/plugins.js'
import { ToolViewsContext, useToolViews } from './plugins/tool-views.js'
import { Questions } from './questions/questions.js'
import { SurroundingsContext } from './surroundings.js'
import { type Connection, useSnapshot } from './use-snapshot.js'
import { useStored } from './use-stored.js'
import { count, modeNames } from './words.js'

const VIEWS = [
  ['activity', 'Activity'],
  ['editor', 'Editor'],
  ['plugins', 'Plugins'],
] as const

const CONNECTIONS: Readonly<Record<Connection, readonly [label: string, notice?: string]>> = {
  connecting: ['Connecting'],
  live: ['Live'],
  lost: ['Reconnecting', 'The connection to Oda is lost. This page catches up when it returns.'],
  refused: [
    'Disconnected',
    'Oda has restarted, and this address no longer works. Open the one that it printed.',
  ],
}

const dark = matchMedia('(prefers-color-scheme: dark)')
const listenTo =
  (target: EventTarget, type: string) =>
  (listener: () => void): (() => void) => {
    target.addEventListener(type, listener)
    return () => target.removeEventListener(type, listener)
  }
const onHashChange = listenTo(window, 'hashchange')
const onSchemeChange = listenTo(dark, 'change')

/** The focus goes to what is asked, never to an answer, so that a second key press allows nothing. */
function showQuestions(): void {
  scrollTo(0, 0)
  document.querySelector<HTMLElement>('.question .block')?.focus({ preventScroll: true })
}

export function App(): ReactNode {
  const { snapshot, connection } = useSnapshot()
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
  const asking = snapshot?.questions.length ?? 0
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme])
  useEffect(() => void (document.title = asking > 0 ? `(${asking}) Oda` : 'Oda'), [asking])
  const counts = {
    activity:
      snapshot && [...snapshot.runs, ...snapshot.jobs].filter(work => work.durationMs === undefined).length,
    editor: 0,
    plugins: snapshot?.plugins.length,
  }
  const [status, notice] = CONNECTIONS[connection]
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
            <dt>Access mode</dt>
            <dd>{modeNames[snapshot.mode]}</dd>
          </dl>
        )}
        <footer>
          <span className={`connection ${connection}`} role="status">
            {status}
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
        {notice && (
          <p className="notice" role="alert">
            {notice}
          </p>
        )}
        {snapshot && (
          <SurroundingsContext value={{ snapshot, theme, followsSystem: !chosenTheme }}>
            <ToolViewsContext value={toolViews}>
              <Questions questions={snapshot.questions} />
              <div hidden={view !== 'activity'}>
                <Activity snapshot={snapshot} />
              </div>
              <div hidden={view !== 'editor'}>{editorWanted && <Editor snapshot={snapshot} />}</div>
              <div className={view === 'plugins' ? undefined : 'offstage'}>
                <Plugins snapshot={snapshot} />
              </div>
            </ToolViewsContext>
          </SurroundingsContext>
        )}
      </main>
    </>
  )
}
