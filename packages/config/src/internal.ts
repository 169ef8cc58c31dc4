export { readSavedText } from './saved-text.js'
export { createSecrets, looksSecret, secretsInUrl } from './secrets.js'
export { parseSettings } from './settings.js'
export { isCallbackAddress } from './callback-address.js'
