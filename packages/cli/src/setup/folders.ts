import { readdirSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { userConfigFolder } from '@oda/config/internal'
import { homeFolder } from '@oda/util/internal'
import type { Env } from './client.js'

export function inHome(...names: string[]): string {
  return join(homeFolder(), ...names)
}

/** The folder that a client's variable names, if it is set. */
export function folderFrom(value: string | undefined, fallback: string): string {
  return value ? resolve(value) : fallback
}

/** `$XDG_CONFIG_HOME`, or `~/.config`. */
export function configHome(env: Env): string {
  return dirname(userConfigFolder(env))
}

/** Where desktop apps keep their settings. */
export function appsFolder(env: Env): string {
  if (process.platform === 'darwin') return inHome('Library', 'Application Support')
  return process.platform === 'win32'
    ? folderFrom(env.APPDATA, inHome('AppData', 'Roaming'))
    : configHome(env)
}

/** Where an administrator's settings for a client lie. */
export function systemFolder(names: { linux: string; darwin: string; win32: string }): string {
  if (process.platform === 'darwin') return join('/Library/Application Support', names.darwin)
  return process.platform === 'win32' ? names.win32 : join('/etc', names.linux)
}

/** The files with this ending in a folder, or the file itself. None if the place cannot be read. */
export function filesIn(place: string, ending: string): string[] {
  if (place.endsWith(ending)) return [place]
  try {
    return readdirSync(place).flatMap(name => (name.endsWith(ending) ? join(place, name) : []))
  } catch {
    return []
  }
}
