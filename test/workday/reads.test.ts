import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, onTestFinished, test } from 'vitest'
import { bin } from '../mcp/support.js'
import { tempFolder } from '../temp-folder.js'
import { openDesk, seats } from './desk.js'

const WORK = `set -e
git init -q . && git -c user.name=Tester -c user.email=tester@example.com commit -q --allow-empty -m git
git log --format=%s
printf '#include <stdio.h>\\nint main(void) { puts("cc"); }' > hello.c && make -s hello && ./hello
python3 -c 'import ssl; print("roots", len(ssl.create_default_context().get_ca_certs()) > 0)'
node -p '"node"' && npm --version > /dev/null
TZ=Asia/Tokyo date -d @0 +%H
LC_ALL=C.UTF-8 locale charmap
cat ../notes/today`

describe.each(seats)('with reads "workspace", under $backend as $user', seat => {
  test('everyday tools work, and the rest of the home folder is closed', async () => {
    const server = createServer((_, response) => response.end('by name')).listen(0, '127.0.0.1')
    onTestFinished(() => server.close())
    await once(server, 'listening')
    const { bash, home } = await openDesk(seat, {
      files: { 'notes/today': 'notes\n', diary: 'secret' },
      config: () => ({ reads: 'workspace', readable: ['../../notes'], network: 'allow' }),
    })
    expect(await bash(`${WORK}\ncurl -sS4 http://localhost:${server.address().port}`)).toBe(
      'git\ncc\nroots True\nnode\n09\nUTF-8\nnotes\nby name',
    )
    expect(await bash('cat ../diary')).toContain(`"${home}/diary" is out of reach, whether or not it exists`)
  })
})

test.each([...new Set(seats.map(({ backend }) => backend))])(
  "under %s, a Node in the app's folder opens nothing around it",
  async backend => {
    const app = tempFolder({
      'bin/deploy': 'secret',
      'lib/server.js': 'secret',
      'ssl/cert.pem': 'secret',
      'oda.json': JSON.stringify({ reads: 'workspace', backend }),
      'work/program.ts': `const shell = command => require('node:child_process').execSync(command).toString()
      return shell('cat ../bin/deploy ../lib/server.js ../ssl/cert.pem 2>/dev/null; node -p process.execPath')`,
    })
    const node = join(app, 'bin/node')
    copyFileSync(process.execPath, node)
    const { stdout } = await promisify(execFile)(
      node,
      [bin, 'run', '--config', '../oda.json', 'program.ts'],
      {
        cwd: join(app, 'work'),
        env: { PATH: '/usr/bin:/bin', HOME: app },
      },
    )
    expect(stdout.trim()).toBe(node)
  },
)
