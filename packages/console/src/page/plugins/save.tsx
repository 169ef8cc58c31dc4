import { type ReactNode, useState } from 'react'
import type { PluginSummary } from '../../wire.js'
import { api, useAction } from '../api.js'
import { Button, Problem } from '../parts/layout.js'
import { numberOf } from './health.js'

interface Props {
  readonly plugin: PluginSummary
  readonly packageId: string
  /** What the list of versions says of this one. */
  readonly mark: string | undefined
}

export function Save({ plugin, packageId, mark }: Props): ReactNode {
  const { chatId, pluginId } = plugin
  const version = numberOf(plugin, packageId)
  const [folder, setFolder] = useState('')
  const [saved, setSaved] = useState<{ version: number; path: string }>()
  const action = useAction()
  async function save(): Promise<void> {
    setSaved(undefined)
    setSaved({ version, path: await api('savePackage', { chatId, pluginId, packageId, folder }) })
  }
  return (
    <form
      className="stack"
      onSubmit={event => {
        event.preventDefault()
        action.perform(save)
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
        <Button type="submit" off={action.busy}>
          Save to folder
        </Button>
      </div>
      <p className={mark === 'failed' || mark === 'never started' ? 'note caution' : 'note'}>
        Saves version {version}
        {mark && ` (${mark})`}.
      </p>
      <Problem text={action.error} />
      {saved && (
        <p className="note" role="status">
          Saved to <code>{saved.path}</code>: version {saved.version}. Load it with <code>--package</code>.
        </p>
      )}
    </form>
  )
}
