import type { AccessMode, ProgramCheck } from '@oda/protocol'
import { type ReactNode, useEffect, useState } from 'react'
import { useQuery } from '../api.js'

/** A pause in typing that is long enough to mean that a thought is finished. */
const PAUSE_MS = 400

/** The check of `code` as it stood at the last pause. */
export function useCheck(code: string, mode: AccessMode, revision: number): ProgramCheck | undefined {
  const [settled, setSettled] = useState(code)
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, code)
    return () => clearTimeout(timer)
  }, [code])
  return useQuery('check', { code: settled, mode }, revision).data
}

interface Props {
  readonly check: ProgramCheck | undefined
  readonly onPick: (finding: ProgramCheck['findings'][number]) => void
}

export function Findings({ check, onPick }: Props): ReactNode {
  if (!check || (check.findings.length === 0 && !check.incomplete)) return null
  return (
    <ul className="findings" aria-label="Findings">
      {check.findings.map(finding => (
        <li key={`${finding.line}:${finding.column} ${finding.message}`}>
          <button type="button" onClick={() => onPick(finding)}>
            <span className="place">
              {finding.line}:{finding.column}
            </span>{' '}
            <span>{finding.message}</span>
          </button>
        </li>
      ))}
      {check.incomplete && <li className="note">{check.incomplete}</li>}
    </ul>
  )
}
