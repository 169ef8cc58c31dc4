import { type ComponentProps, type ReactNode, useEffect, useState } from 'react'
import { useAction } from '../api.js'
import { Icon } from '../parts/icon.js'
import { Problem, StopButton, Toggle } from '../parts/layout.js'
import { useSurroundings } from '../surroundings.js'
import { timeOfDay } from '../words.js'

/** What the card of a run, a call or a job can be given. */
export interface CardProps {
  /** Whose chat it is, where there are several. */
  readonly owner?: string | undefined
  /** More marks for the row. */
  readonly notes?: ReactNode
  readonly startsOpen?: boolean | undefined
  /** An address that opens this card again. */
  readonly link?: string | undefined
  /** Drawn at the end of the open card. */
  readonly children?: ReactNode
}

interface Props extends CardProps {
  readonly kind: 'run' | 'direct'
  readonly label: string
  readonly state: ComponentProps<typeof Icon>['name']
  readonly stateLabel?: string | undefined
  readonly work: {
    readonly startedAt: number
    readonly by?: 'person' | undefined
    readonly asks?: boolean | undefined
  }
  readonly heading: ReactNode
  readonly marks?: ReactNode
  readonly took: string | undefined
  readonly stop?: () => Promise<unknown>
}

/** Whether the page cannot tell what became of work that had not ended. */
export function useIsCutOff({ interrupted }: { interrupted?: true | undefined }): boolean {
  return !useSurroundings().live || interrupted === true
}

export function WorkCard(props: Props): ReactNode {
  const { state, work, startsOpen = false, link, stop } = props
  const [open, setOpen] = useState(startsOpen)
  useEffect(() => setOpen(wasOpen => wasOpen || startsOpen), [startsOpen])
  const stopping = useAction()
  const owner = work.by === 'person' ? 'You' : props.owner
  return (
    <article className={`card ${props.kind} ${state}`} aria-label={props.label}>
      <header>
        <Toggle open={open} onToggle={setOpen}>
          <Icon name={state} label={props.stateLabel ?? state} />
          <span className="work-heading">{props.heading}</span>
          <span className="work-marks">
            {state === 'unknown' && <span className="badge unknown">Outcome unknown</span>}
            {state === 'queued' && <span className="badge">Queued</span>}
            {state !== 'unknown' && work.asks && <span className="badge waiting">Needs an answer</span>}
            {owner && <span className="badge owner">{owner}</span>}
            {props.notes}
            {props.marks}
            <span className="took">{props.took}</span>
            <StartTime at={work.startedAt} />
          </span>
        </Toggle>
        {stop && (state === 'running' || state === 'queued') && (
          <StopButton onStop={() => stopping.perform(stop)} />
        )}
      </header>
      <Problem text={stopping.error} />
      {open && (
        <div className="body">
          {props.children}
          {link && (
            <a className="work-link" href={link}>
              Link
            </a>
          )}
        </div>
      )}
    </article>
  )
}

/** Drawn again at midnight, when it gains its date. */
function StartTime({ at }: { at: number }): ReactNode {
  const [nights, setNights] = useState(0)
  useEffect(() => {
    const timer = setTimeout(() => setNights(nights + 1), new Date().setHours(24, 0, 1) - Date.now())
    return () => clearTimeout(timer)
  }, [nights])
  return <time className="meta">{timeOfDay(at)}</time>
}
