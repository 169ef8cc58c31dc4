export const denialCodes = ['EROFS', 'EACCES', 'EPERM'] as const
export type DenialCode = (typeof denialCodes)[number]

/** How Node, and how the C library on behalf of any other command, report each code. */
const wordings: Readonly<Record<DenialCode, RegExp>> = {
  EROFS: /EROFS: |[:\]] [Rr]ead-only file system/,
  EACCES: /EACCES: |[:\]] [Pp]ermission denied(?! \(publickey)/,
  EPERM: /EPERM: |[:\]] [Oo]peration not permitted/,
}

export function reportsDenial(text: string, code: DenialCode): boolean {
  return wordings[code].test(text)
}

/** The codes with which a backend denies a file operation. Under it, any other code is an ordinary error. */
export function denialCodesOf(backend: string): readonly DenialCode[] {
  if (backend === 'none') return []
  if (backend === 'bubblewrap') return ['EROFS']
  if (backend === 'seatbelt') return ['EPERM']
  return denialCodes
}
