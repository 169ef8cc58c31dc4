import type { AccessMode } from '@oda/protocol'

const denied =
  /\b(?:EROFS|EACCES|EPERM|SQLITE_READONLY)\b|read-only file system|permission denied|operation not permitted|write a readonly database/i
/** Sockets, signals and remote logins fail in the same words. */
const notAboutFiles =
  /\b(?:connect|listen|bind|send|kill|getaddrinfo) E[A-Z]+\b|\b(?:socket|connect|kill): |\(publickey/

/** Whether an error message or a command's stderr reads like a file operation that `mode` denied. A hint, not proof. */
export function isDenial(text: string, mode: AccessMode): boolean {
  if (mode === 'full-access' || !denied.test(text)) return false
  return text.split('\n').some(line => denied.test(line) && !notAboutFiles.test(line))
}
