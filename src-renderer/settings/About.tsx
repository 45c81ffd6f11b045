import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/api/view'
import { ThirdPartyNotices } from './ThirdPartyNotices'

export function About({ view }: { readonly view: AppView }): ReactNode {
  return (
    <>
      <section>
        <h3>Paratype Chess {view.version}</h3>
        <p>
          Variant chess for two, with every rule a production in a Rete engine. It is free software
          under the MIT licence. ©&nbsp;2026 The Paratype Chess authors.
        </p>
      </section>
      <section>
        <h3>The pieces</h3>
        <p>
          The six usual pieces were drawn by Cburnett and Rfc1394 for Wikimedia Commons, and adapted
          by shaack for cm-chessboard. The compound pieces and the zebra are adapted from them by
          the Paratype Chess authors. All of these are licensed under CC BY-SA 3.0:
          creativecommons.org/licenses/by-sa/3.0
        </p>
        <p>The other pieces are our own, under the MIT licence.</p>
      </section>
      <ThirdPartyNotices />
    </>
  )
}
