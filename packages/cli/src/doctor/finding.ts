export interface Finding {
  readonly status: 'ok' | 'note' | 'fail'
  readonly text: string
}
