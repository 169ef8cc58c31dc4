import { type ReactNode, useState } from 'react'
import type { Health, Output } from '../../wire.js'
import { Block, LogLine } from '../parts/code.js'
import { Toggle } from '../parts/layout.js'
import { count, timeOfDay } from '../words.js'

export function Fold({
  title,
  size,
  tone = '',
  children,
}: {
  title: string
  size: number
  tone?: string
  children: ReactNode
}): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    size > 0 && (
      <div className="fold">
        <Toggle open={open} onToggle={setOpen}>
          {title} <span className={`badge ${tone}`}>{size}</span>
        </Toggle>
        {open && <div className="body">{children}</div>}
      </div>
    )
  )
}

export function Log({ log, dropped }: { log: Output<'plugin'>['log']; dropped: number }): ReactNode {
  return (
    <Fold title="Log" size={log.length}>
      <Dropped size={dropped} noun="earlier line" />
      <Block label="Log" tone="newest">
        <span>
          {log.map(({ level, text, at }, index) => (
            <LogLine key={dropped + index} level={level}>
              <span className="meta">{timeOfDay(at)}</span> {text}
            </LogLine>
          ))}
        </span>
      </Block>
    </Fold>
  )
}

export function Errors({ health: { errors, dropped } }: { health: Health }): ReactNode {
  return (
    <Fold title="Errors" size={errors.length} tone="failed">
      {errors.toReversed().map(({ at, half, packageId, message, stack, count: times }, index) => (
        <Block key={index} label="Error" tone="bad">
          <span className="meta">
            {times > 1 && `${count(times, 'time')}, last at `}
            {`${timeOfDay(at)} · ${half} half · ${packageId}\n`}
          </span>
          {stack?.includes(message) ? stack : message}
        </Block>
      ))}
      <Dropped size={dropped.errors} noun="earlier error" />
    </Fold>
  )
}

function Dropped({ size, noun }: { size: number; noun: string }): ReactNode {
  return size > 0 && <p className="note">{`${count(size, noun)} ${size === 1 ? 'was' : 'were'} dropped.`}</p>
}
