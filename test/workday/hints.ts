export const NO_NETWORK =
  'The workspace-write sandbox has no network. Use web_fetch, or ask the user to set network to "allow" in Oda\'s config and restart Oda.'
export const NO_LOOPBACK =
  'The workspace-write sandbox has no network, and here it cannot listen or connect on loopback either. Ask the user to set network to "allow" in Oda\'s config and restart Oda, or to use the bubblewrap backend, which gives a chat a loopback of its own.'
export const DENIED = 'The workspace-write file sandbox denied an operation.'
export const ASK_BASH =
  'If the work needs it, call bash again with access: "full-access" and a one-sentence reason; the user is asked first.'
