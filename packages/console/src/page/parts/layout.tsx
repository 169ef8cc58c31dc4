import type { ComponentProps, ReactNode } from 'react'
import { Icon } from './icon.js'

export function Section({
  title,
  aside,
  children,
}: {
  title: string
  aside?: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  )
}

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p className="problem" role="alert">
        {text}
      </p>
    )
  )
}

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  )
}

export function Toggle(props: {
  open: boolean
  onToggle: (open: boolean) => void
  children: ReactNode
}): ReactNode {
  return (
    <button
      type="button"
      className="toggle"
      aria-expanded={props.open}
      onClick={() => props.onToggle(!props.open)}
    >
      <Icon name="chevron" />
      {props.children}
    </button>
  )
}

/**
 * A button that keeps the focus while it is `off`, as a disabled one would not. It takes a double click for one press,
 * since by the second click it may do something else.
 */
export function Button({
  off = false,
  onPress,
  ...props
}: Omit<ComponentProps<'button'>, 'onClick' | 'disabled'> & {
  off?: boolean
  onPress?: () => void
}): ReactNode {
  return (
    <button
      type="button"
      {...props}
      aria-disabled={off}
      onClick={event => (off || event.detail > 1 ? event.preventDefault() : onPress?.())}
    />
  )
}

/** For a card's header, after its `Toggle`. */
export function StopButton({ onStop }: { onStop: () => void }): ReactNode {
  return (
    <button
      type="button"
      className="danger"
      onClick={({ currentTarget }) => {
        // This button goes away with the work, so the card keeps the focus.
        currentTarget.parentElement?.querySelector('button')?.focus()
        onStop()
      }}
    >
      Stop
    </button>
  )
}
