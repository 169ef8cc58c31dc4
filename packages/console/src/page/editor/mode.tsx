import { type AccessMode, accessModeSchema } from '@oda/protocol'
import { type ReactNode, useSyncExternalStore } from 'react'
import * as z from 'zod'
import type { Snapshot } from '../../wire.js'
import { keepInTab, readInTab } from '../use-stored.js'
import { modeNames } from '../words.js'

const choiceSchema = z.object({ consoleId: z.string(), mode: accessModeSchema })

// The editor and the sidebar both show the choice.
let choice = readInTab('mode', choiceSchema)
const listeners = new Set<() => void>()
function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** The mode of the editor's runs. A choice outlasts a reload, and never a restart of Oda. */
export function useEditorMode({ consoleId, mode }: Snapshot): AccessMode {
  return useSyncExternalStore(subscribe, () => (choice?.consoleId === consoleId ? choice.mode : mode))
}

export function ModePicker({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const mode = useEditorMode(snapshot)
  const choose = (chosen: string): void => {
    choice = { consoleId: snapshot.consoleId, mode: accessModeSchema.parse(chosen) }
    keepInTab('mode', choice)
    for (const listener of listeners) listener()
  }
  return (
    <select
      aria-label="Access mode"
      className={mode}
      value={mode}
      onChange={event => choose(event.target.value)}
    >
      {accessModeSchema.options.map(option => (
        <option key={option} value={option}>
          {modeNames[option]}
        </option>
      ))}
    </select>
  )
}

/** For the sidebar's list: the mode of the view in sight, and the editor's where that is another. */
export function ModesInUse({ snapshot, inEditor }: { snapshot: Snapshot; inEditor: boolean }): ReactNode {
  const editorMode = useEditorMode(snapshot)
  const mode = inEditor ? editorMode : snapshot.mode
  return (
    <>
      <dt>Access mode</dt>
      <dd>{modeNames[mode]}</dd>
      {mode !== editorMode && (
        <>
          <dt>In the Editor</dt>
          <dd>{modeNames[editorMode]}</dd>
        </>
      )}
    </>
  )
}

const MEANINGS: Readonly<Record<AccessMode, string>> = {
  'read-only': 'cannot change files',
  'workspace-write': 'can change files in the workspace',
  'full-access': 'has no sandbox, and can do all that you can',
}

/** Says what a mode other than Oda's own means, and which packages its chat lacks. */
export function ModeNote({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const mode = useEditorMode(snapshot)
  if (mode === snapshot.mode && mode !== 'full-access') return null
  const chatId = snapshot.chats.findLast(chat => chat.mode === mode)?.chatId
  const running = snapshot.plugins.filter(({ state }) => state === 'running')
  const here = new Set(running.filter(plugin => plugin.chatId === chatId).map(({ name }) => name))
  const lacking = [...new Set(running.map(({ name }) => name))].filter(name => !here.has(name))
  return (
    <p className={`editor-note ${mode}`} role="note">
      <span>
        <strong>{modeNames[mode]}:</strong> a run from here {MEANINGS[mode]}.
        {lacking.length > 0 &&
          ` This mode has a chat of its own, without these packages: ${lacking.join(', ')}.`}
      </span>
    </p>
  )
}
