const everywhere = ['PATH', 'LANG', 'LC_ALL', 'LC_CTYPE', 'TZ']
const onWindows = ['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP']

export const standardPath = '/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin'

/** All that a command sees: a few system variables of the host, its temp folder, and what the caller adds. */
export function environmentFor(
  added: Readonly<Record<string, string>> | undefined,
  tempFolder: string | undefined,
): Record<string, string> {
  const env: Record<string, string> = { PATH: standardPath }
  for (const name of process.platform === 'win32' ? [...everywhere, ...onWindows] : everywhere) {
    const value = process.env[name]
    if (value) env[name] = value
  }
  if (tempFolder !== undefined) env.TMPDIR = tempFolder
  return { ...env, ...added }
}
