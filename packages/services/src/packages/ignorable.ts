/** For a promise that a half is free to ignore. Whoever does wait for it still gets its rejection. */
export function ignorable<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {})
  return promise
}
