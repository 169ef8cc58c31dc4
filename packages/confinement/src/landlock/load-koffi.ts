import type * as Koffi from 'koffi'

type Addon = Pick<typeof Koffi, 'load' | 'address' | 'errno'>

/**
 * koffi takes ten times longer to find its addon than to load it, and the launcher would pay that at every start.
 * So the probe loads koffi the usual way and reports the file, which later launches open directly.
 */
export function loadKoffi(addonPath: string | undefined): Addon {
  return (addonPath ? openAddon(addonPath) : undefined) ?? (require('koffi') as Addon)
}

export function loadedAddonPath(): string {
  return Object.keys(require.cache).find(path => path.endsWith('koffi.node')) ?? ''
}

/** Nothing if the file has moved since the probe, or does not offer koffi's functions by itself. */
function openAddon(path: string): Addon | undefined {
  const addon: { exports: Partial<Addon> } = { exports: {} }
  try {
    process.dlopen(addon, path)
  } catch {
    return undefined
  }
  const { load, address, errno } = addon.exports
  return load && address && errno ? { load, address, errno } : undefined
}
