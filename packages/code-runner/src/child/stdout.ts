import { writeAll } from './blocking.js'

/** Writes to descriptor 1. */
export class Stdout {
  write(text: string): void {
    writeAll(1, Buffer.from(text))
  }

  flush(): void {}
}
