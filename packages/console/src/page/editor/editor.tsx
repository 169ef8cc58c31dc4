import { type AccessMode, accessModeSchema } from '@oda/protocol'
import { type ReactNode, useState } from 'react'
import type { Output, Snapshot } from '../../wire.js'
import { RunCard } from '../activity/run-card.js'
import { api, useAction, useQuery } from '../api.js'
import { Icon } from '../parts/icon.js'
import { Problem } from '../parts/layout.js'
import { useStored } from '../use-stored.js'
import { modeNames } from '../words.js'
import { CodeEditor } from './code-editor.js'
import { examples } from './examples.js'
import { useCheck } from './findings.js'
import { ToolList } from './tool-list.js'

const RUN_KEYS = navigator.userAgent.includes('Mac') ? '⌘ Enter' : 'Ctrl Enter'

/** A place to write and run a program with no agent attached. */
export function Editor({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const [code, setCode] = useStored('program', examples['Count files by type'])
  const [mode, setMode] = useState<AccessMode>(snapshot.mode)
  const [started, setStarted] = useState<Output<'run'>>()
  const { data: tools = [], error } = useQuery('tools', { mode }, snapshot.toolsRevision)
  const check = useCheck(code, mode, snapshot.toolsRevision)
  const action = useAction()
  const run = (): void => action.perform(async () => setStarted(await api('run', { code, mode })))
  const last = snapshot.runs.find(
    ({ chatId, runId }) => chatId === started?.chatId && runId === started.runId,
  )
  return (
    <>
      <header className="view-header">
        <h1>Editor</h1>
      </header>
      <div className="editor">
        <div className="stack wide">
          <div className="card">
            <header>
              <select aria-label="Examples" value="" onChange={event => setCode(event.target.value)}>
                <option value="" disabled>
                  Examples
                </option>
                {Object.entries(examples).map(([name, example]) => (
                  <option key={name} value={example}>
                    {name}
                  </option>
                ))}
              </select>
              <span className="grow" />
              <select
                aria-label="Access mode"
                className={mode}
                value={mode}
                onChange={event => setMode(accessModeSchema.parse(event.target.value))}
              >
                {accessModeSchema.options.map(option => (
                  <option key={option} value={option}>
                    {modeNames[option]}
                  </option>
                ))}
              </select>
              <button type="button" className="primary" onClick={run}>
                <Icon name="play" /> Run <kbd aria-hidden>{RUN_KEYS}</kbd>
              </button>
            </header>
            <CodeEditor code={code} tools={tools} check={check} onChange={setCode} onRun={run} />
          </div>
          <Problem text={action.error ?? error} />
          {last && <RunCard key={last.chatId + last.runId} run={last} underEditor />}
        </div>
        <ToolList tools={tools} mode={mode} revision={snapshot.toolsRevision} />
      </div>
    </>
  )
}
