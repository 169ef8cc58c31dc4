import { type ToolPolicy, toolPolicySchema } from '@oda/protocol'
import { type ReactNode, useState } from 'react'
import type { ServedTool } from '../../wire.js'
import { api, useAction, useQuery } from '../api.js'
import { Problem } from '../parts/layout.js'
import { Pager } from '../parts/pager.js'
import { visible } from '../words.js'

const LABELS: Readonly<Record<ToolPolicy, string>> = { allow: 'Allow', ask: 'Ask', deny: 'Deny' }

interface Props {
  readonly server: string | undefined
  readonly query: string
  readonly revision: number | undefined
  readonly canSetPolicy: boolean
}

export function ToolRows({ server, query, revision, canSetPolicy }: Props): ReactNode {
  const [turned, setTurned] = useState({ query, page: 0 })
  const page = turned.query === query ? turned.page : 0
  const { data, error } = useQuery('serverTools', { server, query, page }, revision)
  return (
    <>
      <Problem text={error} />
      {data && data.pages > 1 && (
        <div className="pages">
          <Pager shown={data} onPage={next => setTurned({ query, page: next })} />
        </div>
      )}
      <ul>
        {data?.items.map(tool => (
          <ToolRow key={tool.name} server={server} tool={tool} canChange={canSetPolicy && !tool.isFixed} />
        ))}
      </ul>
    </>
  )
}

/** Buttons, since the arrow keys would take a select through "allow" on the way to "deny", and each step counts at once. */
function ToolRow(props: { server: string | undefined; tool: ServedTool; canChange: boolean }): ReactNode {
  const { server, tool, canChange } = props
  const { perform, error } = useAction()
  const [notes, setNotes] = useState<readonly string[]>([])
  const name = visible(tool.name)
  const choice = (label: string, policy: ToolPolicy | undefined, isUsable: boolean): ReactNode => {
    const change = async (): Promise<void> => {
      setNotes([])
      setNotes(await api('setPolicy', { server, tool: tool.name, policy }))
    }
    return (
      <button
        key={label}
        type="button"
        className={policy ?? 'reset'}
        aria-pressed={policy && policy === tool.policy}
        aria-disabled={!isUsable}
        title={policy ? undefined : "Remove this tool's own rule"}
        // A settled question moves the rows up, so the second half of a double click may land on another tool.
        onClick={({ detail }) => isUsable && detail < 2 && perform(change)}
      >
        {label}
      </button>
    )
  }
  return (
    <li aria-label={name}>
      <div className="about">
        <span className="call-name">{name}</span>
        <span className="meta" title={tool.description}>
          {visible(tool.description)}
        </span>
      </div>
      <p className="source note">{visible(tool.source)}</p>
      <fieldset aria-label={`Policy of ${name}`}>
        {toolPolicySchema.options.map(policy => choice(LABELS[policy], policy, canChange))}
        {choice('Reset', undefined, canChange && tool.hasOwnRule === true)}
      </fieldset>
      {(tool.warning || notes.length > 0) && (
        <p className="caution" role="status">
          {visible([...notes, tool.warning ?? ''].join(' ').trim())}
        </p>
      )}
      <Problem text={error} />
    </li>
  )
}
