/** Tells an observer. One that throws must not leave a package half started or half stopped. */
export function shielded(tell: () => void): void {
  try {
    tell()
  } catch {
    // There is nobody else to tell.
  }
}
