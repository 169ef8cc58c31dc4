import { type ReactNode, useEffect, useReducer, useState } from 'react'
import type { Snapshot } from '../../wire.js'
import { type Action, useAction, useQuery } from '../api.js'
import { Problem } from '../parts/layout.js'
import { useStored } from '../use-stored.js'
import { dayAndTime } from './day-and-time.js'
import { Drafting } from './drafting.js'
import { examples } from './examples.js'

export interface Drafts {
  readonly drafting: Drafting
  readonly listed: readonly { readonly id: string; readonly label: string }[]
  readonly most: number | undefined
  readonly problem: string | undefined
  readonly perform: Action['perform']
}

export function useDrafts({ workspaceId, draftsRevision }: Snapshot): Drafts {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const [drafting] = useState(() => new Drafting(workspaceId, redraw))
  // Earlier versions of Oda kept the draft in the browser.
  const [first] = useStored('program', examples['Count files by type'])
  const { perform, error } = useAction()
  const { data } = useQuery('drafts', {}, draftsRevision)
  useEffect(() => {
    const save = (): void => drafting.saveAtOnce()
    // A failure leaves the example, and the list of drafts is asked for again.
    drafting.start(first).catch(() => {})
    addEventListener('pagehide', save)
    return () => removeEventListener('pagehide', save)
  }, [drafting, first])
  const { unsaved, problem } = drafting.state
  const saved = (data?.drafts ?? []).map(({ id, title, savedAt }) => ({
    id,
    label: `${dayAndTime(savedAt)} · ${title || '(empty)'}`,
  }))
  const others = [...unsaved]
    .filter(([id]) => !saved.some(draft => draft.id === id))
    .map(([id, code]) => ({ id, label: `Not saved · ${code.trim().slice(0, 60)}` }))
  return {
    drafting,
    listed: [...others, ...saved],
    most: data?.most,
    problem: problem
      ? `Your draft is not saved, and only this tab has it: ${problem}`
      : (error ?? data?.problem),
    perform,
  }
}

export function ProgramPickers({
  drafts: { drafting, listed, most, perform },
}: {
  drafts: Drafts
}): ReactNode {
  return (
    <>
      <select aria-label="Examples" value="" onChange={event => drafting.showExample(event.target.value)}>
        <option value="" disabled>
          Examples
        </option>
        {Object.entries(examples).map(([name, example]) => (
          <option key={name} value={example}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label="Drafts"
        value=""
        disabled={listed.length === 0}
        onChange={({ target: { value } }) => perform(() => drafting.showDraft(value))}
      >
        <option value="" disabled>
          Drafts
        </option>
        <optgroup label={most ? `The newest ${most} are kept` : 'Newest first'}>
          {listed.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </optgroup>
      </select>
    </>
  )
}

/** The way back from an example, and what keeps a draft from being saved. */
export function DraftNotes({ drafts: { drafting, problem, perform } }: { drafts: Drafts }): ReactNode {
  const { isExample, draftId } = drafting.state.shown ?? {}
  return (
    <>
      {isExample && draftId && (
        <p className="editor-note">
          <span className="grow">This is an example. What you typed is kept.</span>
          <button type="button" onClick={() => perform(() => drafting.showDraft(draftId))}>
            Back to your draft
          </button>
        </p>
      )}
      <Problem text={problem} />
    </>
  )
}
