import { type ReactNode, useState } from 'react'
import type { PluginSummary } from '../../wire.js'
import { api, useAction, useQuery } from '../api.js'
import { Problem } from '../parts/layout.js'
import { Halves } from './halves.js'

interface Props {
  readonly plugin: PluginSummary
  readonly packageId: string
  readonly onChoose: (packageId: string) => void
}

/** The chosen version's code or changes, and a way to keep it. */
export function Versions({ plugin, packageId, onChoose }: Props): ReactNode {
  const { chatId, pluginId, packageIds, current } = plugin
  const [compare, setCompare] = useState(true)
  const other =
    current !== undefined && current !== packageId ? current : packageIds[packageIds.indexOf(packageId) - 1]
  const { data: code, error } = useQuery('code', { chatId, pluginId, packageId })
  const before = useQuery('code', { chatId, pluginId, packageId: other ?? packageId }).data
  return (
    <>
      <div className="row">
        <select aria-label="Version" value={packageId} onChange={event => onChoose(event.target.value)}>
          {packageIds.map((id, index) => (
            <option
              key={id}
              value={id}
            >{`Version ${index + 1} · ${id}${id === current ? ' · current' : ''}`}</option>
          ))}
        </select>
        {other && (
          <label className="row">
            <input type="checkbox" checked={compare} onChange={event => setCompare(event.target.checked)} />
            Compare with {other}
          </label>
        )}
      </div>
      {code ? (
        <Halves code={code} before={compare && other ? before : undefined} />
      ) : (
        <Problem text={error} />
      )}
      <Save version={{ chatId, pluginId, packageId }} />
    </>
  )
}

function Save({ version }: { version: { chatId: string; pluginId: string; packageId: string } }): ReactNode {
  const [folder, setFolder] = useState('')
  const [saved, setSaved] = useState<string>()
  const action = useAction()
  return (
    <form
      className="stack"
      onSubmit={event => {
        event.preventDefault()
        setSaved(undefined)
        action.perform(async () => setSaved(await api('savePackage', { ...version, folder })))
      }}
    >
      <div className="row">
        <input
          className="grow"
          aria-label="Folder"
          placeholder="A new folder, such as tools/my-package"
          required
          value={folder}
          onChange={event => setFolder(event.target.value)}
        />
        <button type="submit">Save to folder</button>
      </div>
      <Problem text={action.error} />
      {saved && (
        <p className="note" role="status">
          Saved to <code>{saved}</code>. Load it with <code>--package</code>.
        </p>
      )}
    </form>
  )
}
