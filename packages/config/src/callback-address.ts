/** Whether a login can listen at `address` for the browser's return. */
export function isCallbackAddress(address: string): boolean {
  return (
    /^http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?(?:[/?][^#]*)?$/i.test(address) &&
    URL.canParse(address)
  )
}
