import { useState, type ReactNode, type SubmitEvent } from 'react'
import type { Expectation } from '../../src-main/core/api/ruling-requests'
import type { GameView } from '../../src-main/core/api/view'
import { ask } from '../bridge/core-store'
import { lineAlong } from '../history/places'
import { sideName } from '../pieces/colours'
import { CloseButton, Dialog } from '../ui/Dialog'
import { download } from '../ui/download'
import { plyText } from '../wording/ply-text'
import { closeDispute, type Dispute } from './dispute-store'

type Choice = readonly [text: string, expected: Expectation]

const resultsIn = ({ description }: GameView): Choice[] => [
  [`${sideName(description, 'white')} should have won`, 'white'],
  [`${sideName(description, 'black')} should have won`, 'black'],
  ['It should be a draw', 'draw'],
  ['The game should go on', 'goes-on'],
]

function choicesFor({ ply, at, move }: Dispute, game: GameView): Choice[] {
  const [plies, outcome] = [lineAlong(game, at?.forks ?? []), at ? null : game.outcome]
  if (move)
    return [[`${move.replace(/^([a-l]\d+)([a-l]\d+)$/, '$1 to $2')} should be legal`, { move }]]
  const ruled = outcome && ply === plies.length ? (outcome.winner ?? 'draw') : 'goes-on'
  const results = resultsIn(game).filter(([, expected]) => expected !== ruled)
  const last = plies[ply - 1]
  return last ? [[`${plyText(last)} should have been illegal`, 'illegal'], ...results] : results
}

export function DisputeDialog({
  dispute,
  game,
}: {
  readonly dispute: Dispute
  readonly game: GameView
}): ReactNode {
  const [choices] = useState(() => choicesFor(dispute, game))
  const [expected, setExpected] = useState(choices[0]?.[1] ?? 'goes-on')
  const [fileName, setFileName] = useState<string | null>(null)
  const [problem, setProblem] = useState<string | null>(null)

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const { answer, refusal } = await ask({
      type: 'label-ruling',
      ply: dispute.ply,
      at: dispute.at,
      expected,
    })
    if (answer) download(answer)
    setFileName(answer?.name ?? null)
    setProblem(refusal)
  }

  return (
    <Dialog title="What did you expect?" onClose={closeDispute}>
      <form className="fields" onSubmit={(event) => void save(event)}>
        {choices.map(([text, choice]) => (
          <label key={text} className="choice">
            <input
              type="radio"
              name="expected"
              checked={choice === expected}
              onChange={() => setExpected(choice)}
            />
            {text}
          </label>
        ))}
        <p className="status-detail">
          The file holds the position, the moves needed to reach it, the presets and your verdict.
          It holds no names, and nothing is sent. The game stays as it is.
        </p>
        <button className="button primary" data-action="save-ruling">
          Save as an example
        </button>
      </form>
      <div role="status" data-testid="ruling-advice">
        {problem && <p className="callout problem">{problem}</p>}
        {fileName && (
          <p className="callout">
            Once you have saved {fileName}, attach it to a bug report, or send it to the pack’s
            author. To test a pack of your own on it, put it in a folder and run:
            <code>paratype rules check PACK --examples FOLDER</code>
          </p>
        )}
      </div>
      <CloseButton />
    </Dialog>
  )
}
