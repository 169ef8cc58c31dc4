import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { messageOf } from '@oda/error-catalog'
import { decodeText } from '@oda/util/internal'
import type { HttpServerConfig, ServerConfig, StdioServerConfig } from './config.js'
import { parseEnvFile } from './env-file.js'
import { homeFolder } from './home-folder.js'
import type { ServerEntry } from './schema.js'
import { looksSecret, secretsInUrl } from './secrets.js'
import { expand, type Surroundings } from './variables.js'

type Keys = (string | number)[]
type Scalars = Readonly<Record<string, string | number | boolean | null | undefined>>

/** Reads the values of one config file, noting their secrets and reporting their mistakes by place. */
export class ValueReader {
  readonly envFiles: string[] = []

  constructor(
    private readonly folder: string,
    private readonly surroundings: Surroundings,
    private readonly report: (keys: Keys, problem: string) => void,
  ) {}

  path(written: string, keys: Keys): string {
    return resolve(this.folder, this.#text(written, keys).replace(/^~(?=\/|$)/, homeFolder))
  }

  server(entry: ServerEntry, keys: Keys): ServerConfig | undefined {
    if (entry.disabled || entry.enabled === false) return undefined
    const urlKey = (['url', 'serverUrl', 'httpUrl'] as const).find(key => entry[key] !== undefined)
    if (entry.command !== undefined && !urlKey) return this.#stdio(entry, entry.command, keys)
    if (entry.command === undefined && urlKey) return this.#http(entry, urlKey, keys)
    this.report(
      keys,
      urlKey ? 'a server has a command or a url, not both' : 'a server needs a command or a url',
    )
    return undefined
  }

  #stdio({ args = [], env = {}, envFile, cwd }: ServerEntry, command: string, keys: Keys): StdioServerConfig {
    const words = args.map((word, index) => this.#text(String(word), [...keys, 'args', index]))
    // `--token abc` and `--token=abc`.
    for (const [index, word] of words.entries()) {
      const [, flag, value = words[index + 1]] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(word) ?? []
      if (flag && value && !value.startsWith('-')) this.#note(flag, value)
    }
    const saved = envFile === undefined ? {} : this.#envFile(envFile, [...keys, 'envFile'])
    return {
      command: this.#text(command, [...keys, 'command']),
      args: words,
      env: { ...saved, ...this.#values(env, [...keys, 'env']) },
      cwd: cwd === undefined ? undefined : this.path(cwd, [...keys, 'cwd']),
    }
  }

  #http(entry: ServerEntry, urlKey: 'url' | 'serverUrl' | 'httpUrl', keys: Keys): HttpServerConfig {
    const url = this.#text(entry[urlKey] ?? '', [...keys, urlKey])
    if (!URL.canParse(url) || !/^https?:/i.test(url))
      this.report([...keys, urlKey], 'expected an http:// or https:// address')
    const headers = this.#values(entry.headers ?? {}, [...keys, 'headers'])
    for (const [name, value] of Object.entries(headers)) {
      if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~\xa0-\xff]/.test(value)) {
        this.report([...keys, 'headers', name], 'a header has a one-word name and one line of Latin-1 text')
      }
    }
    const { clientId, clientSecret, scope, callbackPort } = entry.oauth ?? {}
    const oauth = entry.oauth && {
      ...this.#values({ clientId, clientSecret, scope }, [...keys, 'oauth']),
      callbackPort,
    }
    return { url, headers, oauth }
  }

  #envFile(written: string, keys: Keys): Record<string, string> {
    const path = this.path(written, keys)
    this.envFiles.push(path)
    try {
      const env = parseEnvFile(decodeText(readFileSync(path)))
      for (const [name, value] of Object.entries(env)) this.#note(name, value)
      return env
    } catch (error) {
      this.report(keys, messageOf(error))
      return {}
    }
  }

  #values(written: Scalars, keys: Keys): Record<string, string> {
    const given = Object.entries(written).filter(([, value]) => value !== null && value !== undefined)
    const read = given.map(([name, value]) => [name, this.#text(String(value), [...keys, name])] as const)
    for (const [name, value] of read) this.#note(name, value)
    return Object.fromEntries(read)
  }

  #text(written: string, keys: Keys): string {
    const text = expand(written, this.surroundings, problem => this.report(keys, problem))
    const bearer = /\b(?:Bearer|Basic) +(\S+)$/.exec(text)?.slice(1) ?? []
    for (const secret of [...secretsInUrl(text), ...bearer]) this.surroundings.secrets.add(secret)
    return text
  }

  #note(name: string, value: string): void {
    if (looksSecret(name, value)) this.surroundings.secrets.add(value)
  }
}
