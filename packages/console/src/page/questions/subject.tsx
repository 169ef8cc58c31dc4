import type { Json } from '@oda/lossless-json'
import { type Question, workLabel } from '@oda/protocol'
import { type ReactNode, useMemo, useState } from 'react'
import { Code, Data } from '../parts/code.js'
import { Section } from '../parts/layout.js'
import { Halves } from '../parts/halves.js'
import { modeNames, visible } from '../words.js'
import { Excerpt } from '../parts/excerpt.js'

export function headingOf(question: Question): string {
  switch (question.kind) {
    case 'tool':
      return question.form ? `${question.toolName} asks` : `Call ${question.toolName}?`
    case 'wider-access':
      return `${question.toolName ? `Call ${question.toolName}` : 'Run'} once with ${modeNames[question.access]}?`
    case 'package':
      return `${question.replaces ? 'Update' : 'Start'} the package “${question.name}”?`
  }
}

/** All that a yes would allow. */
export function Subject({ question }: { question: Question }): ReactNode {
  switch (question.kind) {
    case 'tool':
      if (question.form) return <Quote text={question.form.message} />
      return (
        <>
          {question.action && <Quote text={question.action} />}
          <Arguments args={question.args} />
        </>
      )
    case 'wider-access':
      return (
        <>
          <Quote text={question.reason} />
          <Section
            title={workLabel(question)}
            aside={<span className="meta">{visible(question.title)}</span>}
          >
            <Excerpt text={question.program}>
              {question.toolName ? (
                <Data value={question.program} label={workLabel(question)} />
              ) : (
                <Code code={question.program} label="Program" />
              )}
            </Excerpt>
          </Section>
          <p className="note">
            This covers one {question.toolName ? 'call' : 'run'}. The chat and its tools keep their mode.
          </p>
        </>
      )
    case 'package':
      return <Package question={question} />
  }
}

export function Arguments({ args, label = 'Arguments' }: { args: Json; label?: string }): ReactNode {
  const text = useMemo(() => (typeof args === 'string' ? args : JSON.stringify(args, null, 2)), [args])
  return (
    <Excerpt text={text}>
      <Data value={args} label={label} />
    </Excerpt>
  )
}

function Quote({ text }: { text: string }): ReactNode {
  return (
    <Excerpt text={text}>
      <blockquote tabIndex={-1}>{visible(text)}</blockquote>
    </Excerpt>
  )
}

function Package({ question }: { question: Question & { kind: 'package' } }): ReactNode {
  const { packageId, version = 1, code, replaces } = question
  const [onlyChanges, setOnlyChanges] = useState(true)
  const before = onlyChanges ? replaces?.code : undefined
  return (
    <>
      <Quote text={question.purpose} />
      {replaces && (
        <div className="row">
          <p className="grow versions">
            From version {replaces.version} (<code>{replaces.packageId}</code>
            {replaces.name !== question.name && `, named “${visible(replaces.name)}”`}){' '}
            {version < replaces.version ? <strong className="caution">back to</strong> : 'to'} version{' '}
            {version} (<code>{packageId}</code>)
          </p>
          <label className="row">
            <input
              type="checkbox"
              checked={onlyChanges}
              onChange={event => setOnlyChanges(event.target.checked)}
            />
            Only the changes
          </label>
        </div>
      )}
      <Halves code={code} before={before} />
      <p className="note">A package runs inside Oda. Trust it as you would a command in your terminal.</p>
    </>
  )
}
