import { lstatSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { dataVolumeAliases } from './data-volume.js'
import { isWithin } from './is-within.js'

/** A line of mountinfo, as proc_pid_mountinfo(5) describes it. */
interface Mount {
  readonly id: string
  readonly parent: string
  readonly device: string
  /** The file or folder that is mounted, counted from the top of its file system. */
  readonly root: string
  readonly point: string
  readonly type: string
}

/** Linux's table of mounts at one moment. Elsewhere, and where /proc cannot be read, it is empty. */
export class Mounts {
  readonly #mounts = readMounts()

  pointsOfType(type: string): string[] {
    return this.#mounts.filter(mount => mount.type === type).map(({ point }) => point)
  }

  /** The other paths at which a mount shows `real`, or something in it. `real` has no links, and need not exist. */
  aliasesOf(real: string): string[] {
    const holder = this.#holderOf(real)
    if (!holder) return dataVolumeAliases(real)
    const mountedInside = this.#mounts.filter(
      mount => mount !== holder && isWithin(mount.point, real) && this.#holderOf(mount.point) === mount,
    )
    const sources = [{ ...holder, root: moved(real, holder.point, holder.root) }, ...mountedInside]
    const aliases = sources.flatMap(source => this.#pathsShowing(source))
    return [...new Set(aliases)].filter(alias => !isWithin(alias, real) && !isCharacterDevice(alias))
  }

  #pathsShowing({ device, root }: Mount): string[] {
    return this.#mounts.flatMap(mount => {
      if (mount.device !== device || !(isWithin(root, mount.root) || isWithin(mount.root, root))) return []
      const path = isWithin(root, mount.root) ? moved(root, mount.root, mount.point) : mount.point
      return this.#holderOf(path) === mount ? [path] : []
    })
  }

  /** The mount that shows at `path`. Of two mounts in one parent, the one higher up covers the other. */
  #holderOf(path: string): Mount | undefined {
    const onTheWay = this.#mounts
      .filter(({ point }) => isWithin(path, point))
      .sort((a, b) => a.point.length - b.point.length)
    const topmost = (mount: Mount): Mount => {
      const cover = onTheWay.find(other => other !== mount && other.parent === mount.id)
      return cover ? topmost(cover) : mount
    }
    return onTheWay[0] && topmost(onTheWay[0])
  }
}

function readMounts(): Mount[] {
  let table: string
  try {
    table = readFileSync('/proc/self/mountinfo', 'utf8')
  } catch (error) {
    if (error instanceof Error && 'code' in error && ['ENOENT', 'EACCES'].includes(String(error.code)))
      return []
    throw error
  }
  return (table.match(/[^\n]+/g) ?? []).map(line => {
    const [id = '', parent = '', device = '', root = '', point = '', ...rest] = line.split(' ')
    // The kernel marks a file that was replaced after it was mounted. The mount still shows what it held.
    return {
      id,
      parent,
      device,
      root: unescaped(root).replace(/\/\/deleted$/, ''),
      point: unescaped(point),
      type: rest[rest.indexOf('-') + 1] ?? '',
    }
  })
}

const unescaped = (field: string): string =>
  field.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)))

const moved = (path: string, from: string, to: string): string =>
  posix.resolve(to, `./${path.slice(from.length)}`)

/** Sandboxes hide a file by mounting /dev/null over it, which does not make /dev/null that file. */
function isCharacterDevice(path: string): boolean {
  try {
    return lstatSync(path).isCharacterDevice()
  } catch {
    return false
  }
}
