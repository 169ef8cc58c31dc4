import { entry } from '../entry.js'

export const credentialEntries = {
  CREDENTIAL_NOT_WRITABLE: entry({
    message: ({ name }) =>
      `the credential ${name} is one that the user listed under credentials, so a package cannot change it. Ask the user to change it there, or use another name.`,
    fix: 'Check writable in credentials.describe first.',
    example: { name: 'GITHUB_TOKEN' },
  }),
  CREDENTIALS_FULL: entry({
    message: ({ name, limit }) =>
      `the credential ${name} was not set, because ${limit} are set already. Remove one with credentials.unset.`,
    fix: 'Unset the credentials that are no longer needed.',
    example: { name: 'GITHUB_TOKEN', limit: 100 },
  }),
  CREDENTIAL_INVALID: entry({
    message: ({ problem }) => `this credential is left out: ${problem}.`,
    fix: 'Write credentials as an object from names, spelled like environment variables, to text.',
    example: { problem: 'expected text' },
  }),
  CREDENTIAL_FILE_UNUSABLE: entry({
    message: ({ path, detail }) =>
      `the credentials file ${path} cannot be used: ${detail}. It was left as it is; repair it, or move it away and set the credentials again.`,
    fix: 'Repair the file, or move it away and set the credentials again.',
    example: { path: 'credentials.json', detail: 'it is not JSON' },
  }),
  CREDENTIAL_FILE_NEWER: entry({
    message: ({ path, version }) =>
      `the credentials file ${path} has format ${version}, from a newer Oda. It was left as it is; update Oda.`,
    fix: 'Update Oda.',
    example: { path: 'credentials.json', version: 2 },
  }),
}
