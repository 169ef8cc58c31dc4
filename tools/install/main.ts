import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { checkExamples, checkImports, checkIsolation, checkTypes, hasPublicCode } from './alone.js'
import { BROWSER_PACKAGES, checkBrowserBundles } from './browser.js'
import { checkCommand } from './command.js'
import {
  checkRootDependencies,
  installFromGit,
  installFromGitGlobally,
  installTarballs,
} from './command-installs.js'
import { checkConformance } from './conformance.js'
import { scratchFolder } from './folders.js'
import { findNodes } from './nodes.js'
import { copySources, pack } from './pack.js'
import { installApart, type Projects } from './projects.js'
import { checkContents, checkPublint, type Tarball, unpackAll } from './tarballs.js'
import { checkVersioning } from './versioning.js'

const scratch = scratchFolder()
const repository = join(scratch, 'repository')
const nodes = await findNodes(scratch)

/** A failure is reported, and the checks that do not depend on this one go on. */
async function check(name: string, body: () => unknown): Promise<void> {
  try {
    await body()
    console.log(`ok    ${name}`)
  } catch (error) {
    process.exitCode = 1
    console.log(`FAIL  ${name}\n${error instanceof Error ? error.message : String(error)}`)
  }
}

async function checkPackage(projects: Projects, known: readonly string[]): Promise<void> {
  const { tarball } = projects
  const { name, exports = {} } = tarball.manifest
  await check(`${name} holds what it should`, () => checkContents(tarball.folder))
  await check(`${name} passes publint`, () => checkPublint(tarball))
  await check(`${name} reaches only what it declares`, () => checkIsolation(projects, known))
  await check(`${name} type-checks`, () => checkTypes(projects))
  if (BROWSER_PACKAGES.includes(name))
    await check(`${name} works in a browser bundle`, () => checkBrowserBundles(projects))
  for (const node of nodes) {
    await check(`${name} imports on ${node.name}`, () => checkImports(projects, node.path))
    if (hasPublicCode(tarball.manifest))
      await check(`${name} runs its README on ${node.name}`, () => checkExamples(projects, node.path))
    if ('./conformance' in exports)
      await check(`${name} conforms on ${node.name}`, () => checkConformance(projects, node.path))
  }
}

function checkInstall(how: string, install: () => Promise<string>): Promise<void> {
  return check(`npm installs ${how}`, async () => {
    const oda = await install()
    for (const node of nodes)
      await check(`oda ${how} works on ${node.name}`, () => checkCommand(oda, node.path, scratch))
  })
}

const namesIn = ({ manifest }: Tarball): string[] => [
  manifest.name,
  ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.devDependencies }),
]

async function checkTarballs(): Promise<void> {
  await pack(repository, join(scratch, 'tarballs'))
  const tarballs = await unpackAll(join(scratch, 'tarballs'))
  for (const projects of await installApart(join(scratch, 'apart'), tarballs))
    await checkPackage(projects, tarballs.flatMap(namesIn))
  await checkInstall('from all tarballs', () => installTarballs(join(scratch, 'together'), tarballs))
  await check('changesets version the whole', () => checkVersioning(repository))
}

/** npm clones the one commit, so it sees nothing of what `checkTarballs` does to the working tree meanwhile. */
async function checkGit(): Promise<void> {
  await check('the root asks for the native packages that the command does', checkRootDependencies)
  await checkInstall('from git', () => installFromGit(join(scratch, 'local'), repository))
  await checkInstall('from git, globally', () => installFromGitGlobally(join(scratch, 'global'), repository))
}

await copySources(repository)
await Promise.all([check('the packages pack and install', checkTarballs), checkGit()])
if (process.exitCode) console.log(`Some checks failed. Their files are in ${scratch}`)
else rmSync(scratch, { recursive: true, force: true })
console.log(`Took ${Math.round(process.uptime())} s`)
