import { fixedEntry } from '../entry.js'

export const networkEntries = {
  CONFIG_REDIRECT_IGNORED: fixedEntry(
    'this is ignored, because a login can only return to an http:// address on localhost, 127.0.0.1 or [::1].',
    'Register the client with an address such as `http://localhost:8080/callback`, and write that.',
  ),
}
