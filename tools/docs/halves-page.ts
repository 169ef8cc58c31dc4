import { fromChild, fromHost, type Messages } from '../../packages/half-process/src/wire/frames.js'

const INTRO = `# The protocol of the halves' process

The host and [the process that runs a chat's host halves](halves.md) come from one install, so the protocol has no version
and promises nothing. \`pnpm run docs\` writes this page from the schemas in \`packages/half-process/src/wire/frames.ts\`.

Frames are [the runner's](protocol.md#frames): two lengths, a JSON head and a body.

| Head's \`type\` | Its fields | Body |
| --- | --- | --- |
| \`tell\` | \`name\` | The fields of that message. It gets no answer. |
| \`ask\` | \`name\`, \`id\`, \`blocks?\` | The same. Each side counts its own ids. |
| \`answer\` | \`id\` | The answer, if it has a value. |
| \`error\` | \`id\` | \`name\`, \`message\`, \`stack?\`, \`isRefusal\`, and the error's plain properties as \`details\`. |
| \`cancel\` | \`id\` | The reason, as an error. The question is still answered. |
| \`bytes\` | \`stream\` | A stream's data. A writer waits while 256 KiB have not been \`taken\`. |

The child reads descriptor 3 as a stream. It writes every frame to descriptor 4, and blocks while the host is behind. After an
\`ask\` with \`blocks\` it also waits there for the answer, which is how a scope's synchronous methods work. The host never blocks.
It checks each frame against its schema, and kills a child that sends any other.

A \`scope\`, a \`ground\` (the built-in services of a chat) and a \`call\` are numbers that the host gives. A \`key\` is one that the
child gives, to something that stays there.
`

function table(messages: Messages): string {
  const rows = Object.entries(messages).map(([name, { does, body, answer }]) => {
    const fields = Object.keys(body.shape).map(field => `\`${field}\``)
    return `| \`${name}\` | ${answer ? 'ask' : 'tell'} | ${fields.join(', ')} | ${does} |\n`
  })
  return `| Message | Head | Fields | Meaning |\n| --- | --- | --- | --- |\n${rows.join('')}`
}

export const halvesPage = (): string =>
  `${INTRO}\n## From the host\n\n${table(fromHost)}\n## From the child\n\n${table(fromChild)}`
