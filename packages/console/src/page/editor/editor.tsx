import type { ReactNode } from 'react'
import * as z from 'zod'
import type { Snapshot } from '../../wire.js'
import { RunCard } from '../activity/run-card.js'
import { useQuery } from '../api.js'
import { Icon } from '../parts/icon.js'
import { Problem } from '../parts/layout.js'
import { useTabState } from '../use-stored.js'
import { CodeEditor } from './code-editor.js'
import { DraftNotes, ProgramPickers, useDrafts } from './drafts.js'
import { useCheck } from './findings.js'
import { ModeNote, ModePicker, useEditorMode } from './mode.js'
import { ToolList } from './tool-list.js'
import { useFailedLine, useRuns } from './use-runs.js'
import { useTools } from './use-tools.js'

const RUN_KEYS = navigator.userAgent.includes('Mac') ? '⌘ Enter' : 'Ctrl Enter'

/** A place to write and run a program with no agent attached. */
export function Editor({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const drafts = useDrafts(snapshot)
  const code = drafts.drafting.state.shown?.code
  const mode = useEditorMode(snapshot)
  const [seconds = '', setSeconds] = useTabState('budget', z.string())
  const { tools, askedMode, error } = useTools(snapshot, mode)
  const check = useCheck(code ?? '', askedMode, snapshot.toolsRevision)
  const runs = useRuns(snapshot)
  const failedLine = useFailedLine(runs.last, code ?? '')
  const run = (): void => {
    if (code !== undefined) runs.start(code, mode, seconds)
  }
  return (
    <>
      <header className="view-header">
        <h1>Editor</h1>
      </header>
      <div className="editor">
        <div className="stack wide">
          <div className="card program">
            <header>
              <ProgramPickers drafts={drafts} />
              <span className="grow" />
              <Budget seconds={seconds} onChange={setSeconds} />
              <ModePicker snapshot={snapshot} />
              <RunButton onRun={run} />
            </header>
            <ModeNote snapshot={snapshot} />
            <DraftNotes drafts={drafts} />
            {code !== undefined && (
              <CodeEditor
                code={code}
                tools={tools}
                check={check}
                failedLine={failedLine}
                onChange={typed => drafts.drafting.type(typed)}
                onRun={run}
              />
            )}
          </div>
          <Problem text={runs.error ?? error} />
          {[...(runs.last ? [runs.last] : []), ...runs.working].map(shown => (
            <RunCard key={shown.chatId + shown.runId} run={shown} underEditor={shown === runs.last} />
          ))}
        </div>
        <ToolList tools={tools} mode={askedMode} revision={snapshot.toolsRevision} />
      </div>
    </>
  )
}

function Budget({ seconds, onChange }: { seconds: string; onChange: (seconds: string) => void }): ReactNode {
  const { data } = useQuery('timeLimits', {})
  return (
    <label
      className="budget"
      title={data && `The run's time budget: at most ${data.maxTimeoutMs / 1000} seconds`}
    >
      Time
      <input
        aria-label="Time budget in seconds"
        inputMode="decimal"
        placeholder={data && String(Math.min(data.timeoutMs, data.maxTimeoutMs) / 1000)}
        value={seconds}
        onChange={event => onChange(event.target.value)}
      />
      s
    </label>
  )
}

/** A quick program has ended before the second half of a double click, or the repeat of a held key. Neither counts. */
function RunButton({ onRun }: { onRun: () => void }): ReactNode {
  return (
    <button
      type="button"
      className="primary"
      onClick={({ detail }) => detail < 2 && onRun()}
      onKeyDown={event => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      <Icon name="play" /> Run <kbd aria-hidden>{RUN_KEYS}</kbd>
    </button>
  )
}
