/** HTTP and HTTPS requests for text. */
export interface Web {
  /** Follows redirects. Any status is a response; it rejects, with a `WEB_*` refusal, only if there is none to give. */
  fetch(request: WebRequest, signal?: AbortSignal): Promise<WebResponse>
}

export interface WebRequest {
  readonly url: string
  /** Default: GET. */
  readonly method?: string
  readonly headers?: Readonly<Record<string, string>>
  readonly body?: string
  /** Limits the request and its redirects to these hosts, by the rules of `Access.allowHosts`. */
  readonly allowHosts?: readonly string[] | undefined
  /** Hears what was dropped, assumed or cut on the way, a sentence or two each. */
  readonly notice?: ((text: string) => void) | undefined
}

export interface WebResponse {
  /** The address that answered. */
  readonly url: string
  readonly redirected: boolean
  readonly status: number
  /** By lower-case name. The values of a repeated header are joined with commas. */
  readonly headers: Record<string, string>
  readonly body: string
  /** Whether the body went on past the limit. */
  readonly truncated: boolean
}
