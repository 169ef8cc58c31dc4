import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { Button } from '../parts/layout.js'

interface Props {
  readonly title: string
  /** The label of the button that says yes. */
  readonly yes: string
  readonly tone: 'primary' | 'danger'
  /** Without it, yes cannot be said yet. */
  readonly onYes: (() => void) | undefined
  readonly onCancel: () => void
  readonly children: ReactNode
}

/** A question within a card. Cancel has the focus, so that a key pressed twice agrees to nothing. */
export function Confirm({ title, yes, tone, onYes, onCancel, children }: Props): ReactNode {
  const cancelButton = useRef<HTMLButtonElement>(null)
  const onKey = useEffectEvent((event: KeyboardEvent) => event.key === 'Escape' && onCancel())
  useEffect(() => {
    // Scrolling to the button could take the start of what is asked about out of sight.
    cancelButton.current?.focus({ preventScroll: true })
    cancelButton.current?.closest('.confirm')?.firstElementChild?.scrollIntoView({ block: 'nearest' })
    const listener = (event: KeyboardEvent): void => void onKey(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])
  return (
    <div className="confirm stack" role="alertdialog" aria-label={title}>
      <strong>{title}</strong>
      {children}
      <div className="row">
        <Button className={tone} off={!onYes} onPress={() => onYes?.()}>
          {yes}
        </Button>
        <Button ref={cancelButton} onPress={onCancel}>
          Cancel
        </Button>
      </div>
    </div>
  )
}
