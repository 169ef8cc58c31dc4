import { entry, fixedEntry } from '../entry.js'

const wider = {
  network: 'network "allow": the runtime denies the network',
  reads: 'reads "all": the runtime reads only the workspace',
  mode: 'mode "full-access": the runtime reads only the workspace, and Full access reads everything',
}

export const chatEntries = {
  CHAT_ID_TAKEN: entry<{ id: string }>({
    message: ({ id }) =>
      `a chat with the id ${JSON.stringify(id)} is open. Use that chat, wait for its close(), or choose another id.`,
    fix: 'Give each conversation an id of its own, and put the user in `context`.',
    example: { id: 'support-41' },
  }),
  CHAT_WIDER_THAN_RUNTIME: entry<{ setting: keyof typeof wider }>({
    message: ({ setting }) =>
      `oda.chat cannot have ${wider[setting]}. A chat only narrows the runtime's settings: give createOda the widest that any chat needs.`,
    fix: 'Give `createOda` the wider setting, and each other chat the narrower one.',
    example: { setting: 'network' },
  }),
  CHAT_SETTING_UNHELD: entry<{ setting: string }>({
    message: ({ setting }) =>
      `oda.chat was given ${setting}, which has no effect in Full access. Give the chat mode "read-only" or "workspace-write".`,
    fix: 'Choose a confined mode, or leave the setting out.',
    example: { setting: 'reads' },
  }),
  CHAT_FULL_ACCESS_BARRED: fixedEntry(
    'this chat is kept to its own folder, so it cannot have full-access, and nobody was asked. Do the work within the workspace, or tell the user what is out of reach.',
    'Give the chat what it needs through `readable`, `writable`, `allowHosts` or a tool.',
  ),
  CHAT_WORKSPACE_SHARED: entry<{ folder: string }>({
    message: ({ folder }) =>
      `a chat's workspace is within ${folder}, which is listed in readable or writable, so every other chat can read it.`,
    fix: "Keep the users' folders outside the shared ones.",
    example: { folder: '/srv/data' },
  }),
  CHAT_WORKSPACE_HIDDEN: entry<{ workspace: string; hidden: string }>({
    message: ({ workspace, hidden }) =>
      `the workspace ${workspace} cannot be used: it is within the hidden path ${hidden}. To keep chats out of each other's folders, set reads to "workspace" instead.`,
    fix: 'Do not hide a folder that holds a workspace.',
    example: { workspace: '/srv/users/41', hidden: '/srv/users' },
  }),
}
