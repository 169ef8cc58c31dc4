import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface TreeSize {
  readonly files: number
  readonly bytes: number
}

/** The name that the benchmark looks for. About one line in 10,000 has it, a third of them with digits after it. */
export const SOUGHT = 'resolveTimeout'

type Random = () => number

const WORDS = (
  'value name type options node result error index data key path length source context state file string ' +
  'get set create resolve parse is to from read write config request response stream buffer token schema ' +
  'module default message item list map start end time out handler event callback property target update ' +
  'check format query size version client server object array number input output cache scope range join zone'
).split(' ')

const NOT_ASCII = ['café', 'Größe', '© 2026', '→', '“quoted”', 'файл', '設定を読む', '✅']

const ROOT_RULES = (
  '*.log npm-debug.log* *.pid *.seed coverage/ *.lcov .nyc_output .cache/ *.tsbuildinfo .eslintcache *.tgz ' +
  '.env .env.* !.env.example .DS_Store .idea/ .vscode/* *.sw[op] *~ /out /tmp **/fixtures/generated'
).split(' ')

/** Each kind's share of the files, and the size of its files beside the others'. */
const KINDS = [
  { ending: '.js', share: 0.42, weight: 1 },
  { ending: '.d.ts', share: 0.22, weight: 0.5 },
  { ending: '.json', share: 0.09, weight: 0.5 },
  { ending: '.md', share: 0.08, weight: 1 },
  { ending: '.js.map', share: 0.14, weight: 1.5 },
  { ending: '.min.js', share: 0.01, weight: 8 },
  { ending: '.png', share: 0.025, weight: 2 },
  { ending: '.node', share: 0.003, weight: 40 },
  { ending: '.log', share: 0.012, weight: 1 },
] as const

/**
 * Writes a tree in the manner of a large repository with its dependencies, the same on every call. Most files are
 * of a few kilobytes and most bytes are in a few large ones. Some are binary, minified, not ASCII, CRLF or ignored.
 */
export function writeSourceTree(root: string, size: TreeSize): void {
  const random = seeded(12)
  const texts = textsOf(random, Math.min(size.bytes, 8e6))
  const ignoreFiles = new Map([['.gitignore', `${ROOT_RULES.join('\n')}\n`]])
  const files: { path: string; weight: number }[] = []
  for (let count = 0; files.length + ignoreFiles.size < size.files; count++) {
    const top = `packages/${pick(WORDS, random)}-${count}`
    const folders = [top]
    if (count % 10 === 0) ignoreFiles.set(`${top}/.gitignore`, 'build/\n*.min.js\n!keep.log\n')
    const inPackage = Math.ceil(10 * logNormal(random, 1.3))
    for (let made = 0; made < inPackage && files.length + ignoreFiles.size < size.files; made++) {
      if (random() < 0.1) folders.push(`${pick(folders, random)}/${folderName(random)}`)
      const { ending, weight } = kindOf(random())
      const name = random() < 0.005 ? 'übersicht-設定' : identifier(random)
      const path = `${pick(folders, random)}/${name}-${made}${ending}`
      files.push({ path, weight: weight * Math.min(logNormal(random, 2), 2000 / weight) })
    }
  }
  const bytesPerWeight = size.bytes / files.reduce((sum, { weight }) => sum + weight, 0)
  const write = (path: string, content: Buffer | string): void => {
    mkdirSync(join(root, path, '..'), { recursive: true })
    writeFileSync(join(root, path), content)
  }
  for (const [path, rules] of ignoreFiles) write(path, rules)
  for (const { path, weight } of files) {
    write(path, contentOf(path, Math.ceil(weight * bytesPerWeight), texts, random))
  }
}

type Texts = Record<'ascii' | 'unicode' | 'crlf' | 'minified' | 'binary', Buffer>

/** What the files are cut from. */
function textsOf(random: Random, bytes: number): Texts {
  const lines: string[] = []
  for (let length = 0; length < bytes; length += (lines.at(-1)?.length ?? 0) + 1) lines.push(lineOf(random))
  const commented = lines.map(line => (random() < 0.02 ? `${line} // ${pick(NOT_ASCII, random)}` : line))
  return {
    ascii: Buffer.from(lines.join('\n')),
    unicode: Buffer.from(commented.join('\n')),
    crlf: Buffer.from(lines.join('\r\n')),
    // Without the name, since each match would be a line of up to megabytes.
    minified: Buffer.from(lines.flatMap(line => (line.includes(SOUGHT) ? [] : line.trim())).join(';')),
    binary: Buffer.alloc(bytes).map((_, at) => (at % 4 === 0 ? 0 : random() * 256)) as Buffer,
  }
}

function contentOf(path: string, bytes: number, texts: Texts, random: Random): Buffer {
  const chance = random()
  const lined = chance < 0.15 ? texts.unicode : chance < 0.18 ? texts.crlf : texts.ascii
  const whole = /\.(png|node)$/.test(path)
    ? texts.binary
    : /\.(map|min\.js)$/.test(path)
      ? texts.minified
      : lined
  const from = Math.floor(random() * Math.max(whole.length - bytes, 0))
  const content = Buffer.alloc(bytes, whole.subarray(from, from + bytes))
  if (whole === texts.binary) return content.fill(0, 0, Math.min(bytes, 8))
  // A cut must leave neither a part of a character nor a CR without its LF.
  for (let at = 0; (content[at] ?? 0) > 0x7f; at++) content[at] = 0x20
  for (let at = bytes - 1; (content[at] ?? 0) > 0x7f || content[at] === 0x0d; at--) content[at] = 0x20
  return content
}

function lineOf(random: Random): string {
  const name = (): string => identifier(random)
  const indent = '  '.repeat(random() * 5)
  if (random() < 1e-4) return `${indent}${SOUGHT}${pick(['', '', '32'], random)}(${name()}, ${name()})`
  const forms = [
    () => `const ${name()} = ${name()}(${name()}, ${name()});`,
    () => `if (${name()}.${name()} === ${Math.floor(random() * 500)}) {`,
    () => `export function ${name()}(${name()}: string, ${name()}?: number): void {`,
    () => `return this.${name()}[${name()}] ?? null;`,
    () => `"${name()}": "${name()}",`,
    () => ` * The ${Array.from({ length: 8 }, () => pick(WORDS, random)).join(' ')}.`,
    () => `import { ${name()} } from './${name()}.js';`,
    () => '}',
    () => '',
  ]
  return indent + pick(forms, random)()
}

function identifier(random: Random): string {
  const word = (): string => pick(WORDS, () => random() ** 2)
  const capitalised = (): string => word().replace(/^./, first => first.toUpperCase())
  return word() + Array.from({ length: random() * 3 }, capitalised).join('')
}

const folderName = (random: Random): string =>
  random() < 0.02 ? pick(['build', 'coverage'], random) : pick(['src', 'lib', 'dist', ...WORDS], random)

function kindOf(chance: number): (typeof KINDS)[number] {
  return KINDS.find(({ share }) => (chance -= share) < 0) ?? KINDS[0]
}

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item
}

/** With a median of 1, by the Box-Muller transform. */
function logNormal(random: Random, spread: number): number {
  return Math.exp(spread * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()))
}

/** Marsaglia's xorshift, giving numbers from 0 up to 1. */
function seeded(seed: number): Random {
  let state = seed
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) / 2 ** 32
  }
}
