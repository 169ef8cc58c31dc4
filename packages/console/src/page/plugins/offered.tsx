import type { ReactNode } from 'react'
import type { Offer } from '../../frame-wire.js'
import { useAction } from '../api.js'
import { Block } from '../parts/code.js'
import { Problem, Section } from '../parts/layout.js'
import { visible } from '../words.js'

const TITLES: Readonly<Record<Offer['kind'], string>> = {
  draft: 'A draft for your agent',
  message: 'Not sent: paste it to your agent',
  path: 'A file to open',
  link: 'A link to open',
}

/** What a half meant for a message box, a file viewer or a tab that it could not open. */
export function Offered({
  offer: { kind, text },
  onClose,
}: {
  offer: Offer
  onClose: () => void
}): ReactNode {
  const copy = useAction()
  const buttons = (
    <span className="row">
      {kind === 'link' && (
        <a className="button" href={text} target="_blank" rel="noreferrer">
          Open
        </a>
      )}
      <button type="button" onClick={() => copy.perform(() => navigator.clipboard.writeText(text))}>
        Copy
      </button>
      <button type="button" onClick={onClose}>
        Dismiss
      </button>
    </span>
  )
  return (
    <div className="offered">
      <Section title={TITLES[kind]} aside={buttons}>
        <Block label={TITLES[kind]}>{visible(text)}</Block>
        <Problem text={copy.error} />
      </Section>
    </div>
  )
}
