// Survey a JavaScript repository: for each package, its size, its tests and what depends on it.
export default async function () {
  const manifests: string[] = await tools.list_files({ glob: '**/package.json' })
  const packages = await Promise.all(
    manifests.map(async path => ({
      folder: path.slice(0, -'package.json'.length),
      manifest: JSON.parse(await tools.read_file({ path })),
    })),
  )
  const sources: string[] = await tools.list_files({ glob: '**/src/**/*.{js,ts,tsx}' })
  const texts: string[] = await Promise.all(sources.map(path => tools.read_file({ path })))
  const tests = await tools.search_files({ pattern: '^\\s*(test|it)[(.]', glob: '**/*.test.*' })

  const rows = packages.map(({ folder, manifest }) => ({
    name: String(manifest.name),
    lines: sources.reduce((sum, path, i) => sum + (path.startsWith(`${folder}src/`) ? texts[i].split('\n').length : 0), 0),
    tests: tests.filter(match => match.path.startsWith(`${folder}test/`)).length,
    users: packages.filter(other => manifest.name in (other.manifest.dependencies ?? {})).length,
  }))
  const shown = rows.filter(row => row.lines > 0).sort((a, b) => b.lines - a.lines)

  console.log(`${'package'.padEnd(24)} lines  tests  used by`)
  for (const { name, lines, tests, users } of shown) {
    console.log(name.padEnd(24), String(lines).padStart(5), String(tests).padStart(6), String(users).padStart(8))
  }

  const { stdout } = await tools.bash({ command: 'du -sk . | cut -f1' })
  return `${shown.length} packages, ${sources.length} source files, ${Math.round(Number(stdout) / 1024)} MiB on disk`
}
