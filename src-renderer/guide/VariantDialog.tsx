import type { PagePiece, PieceDiagram, VariantPage } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { MiniBoard } from '../board/MiniBoard'
import { useLateAnswer } from '../bridge/use-late-answer'
import { kindOf } from '../pieces/kinds'
import { artOf } from '../pieces/piece-props'
import { PieceArt } from '../pieces/PieceArt'
import { CloseButton, Dialog } from '../ui/Dialog'
import { Legend, MoveDiagram } from './MoveDiagram'
import { showVariantPage, useVariantPage, type PageSubject } from './page-store'
import './variant-page.css'

export function VariantDialog({ game }: { readonly game: GameView }): ReactNode {
  const { subject } = useVariantPage()
  return subject && <OpenDialog subject={subject} game={game} />
}

function OpenDialog(props: { readonly subject: PageSubject; readonly game: GameView }): ReactNode {
  const {
    subject: { name, rules },
    game,
  } = props
  const reply = useLateAnswer({ type: 'variant-page', rules }, name)
  const additions = rules ? [] : game.rules.slice(game.variant ? 0 : 1)
  return (
    <Dialog
      title={`How to play ${name}`}
      className="variant-page"
      onClose={() => showVariantPage(null)}
    >
      <div
        className="page-body"
        tabIndex={0}
        data-autofocus
        data-testid="variant-page"
        aria-busy={!reply}
      >
        {reply?.refusal && (
          <p className="callout problem" role="alert">
            {reply.refusal}
          </p>
        )}
        {reply?.answer && additions.length > 0 && (
          <div className="callout">
            <strong>This game changes the rules below.</strong>
            {additions.map(({ id, name, description }) => (
              <p key={id}>
                {name}: {description}
              </p>
            ))}
          </div>
        )}
        {reply?.answer && <Page page={reply.answer} />}
      </div>
      <CloseButton />
    </Dialog>
  )
}

function Page({ page }: { readonly page: VariantPage }): ReactNode {
  const { name, description, equipment, start, setup, pieces, sections } = page
  return (
    <>
      <section className="page-start">
        <MiniBoard label={`The start of ${name}`} equipment={equipment} {...start} />
        <div>
          <p className="status-headline">{description}</p>
          <Sentences sentences={setup} />
          {page.hasOwnRules && (
            <p className="callout warning">
              Its pack has further rules of its own, which these words do not cover.
            </p>
          )}
        </div>
      </section>
      <section>
        <h3>The pieces</h3>
        <Legend guides={pieces.flatMap(({ diagrams }) => diagrams.map(({ guide }) => guide))} />
        <ul className="page-pieces">
          {pieces.map((piece) => (
            <PieceEntry key={piece.role} page={page} piece={piece} />
          ))}
        </ul>
      </section>
      {sections.map(({ title, sentences }) => (
        <section key={title}>
          <h3>{title}</h3>
          <Sentences sentences={sentences} />
        </section>
      ))}
    </>
  )
}

function Sentences({ sentences }: { readonly sentences: readonly string[] }): ReactNode {
  return (
    <ul className="page-sentences">
      {sentences.map((sentence, place) => (
        <li key={place}>{sentence}</li>
      ))}
    </ul>
  )
}

const CAPTIONS: Record<PieceDiagram['when'], string> = {
  always: '',
  first: 'On its first move',
  zone: 'From the yellow places',
}

function PieceEntry(props: { readonly page: VariantPage; readonly piece: PagePiece }): ReactNode {
  const { equipment, start, sides } = props.page
  const { role, owners, sanLetter, sentences, diagrams } = props.piece
  const hasBothSides = diagrams.some(({ colour }) => colour !== owners[0])
  return (
    <li data-page-piece={role}>
      <h4>
        {owners.map((colour) => (
          <PieceArt key={colour} {...artOf(equipment, { colour, role }, 'white')} />
        ))}
        <span>{kindOf(equipment, role).name}</span>
        {sanLetter && <kbd title="Its letter in a written move">{sanLetter}</kbd>}
        {owners.length === 1 && <small>{owners.map((colour) => sides[colour])} only</small>}
      </h4>
      <div className="page-diagrams">
        {diagrams.map(({ colour, when, zone, guide }, place) => (
          <figure key={place}>
            <MoveDiagram
              {...{ equipment, guide, zone }}
              markers={start.markers}
              piece={{ colour, role }}
              bottom="white"
            />
            <figcaption>
              {[hasBothSides && sides[colour], CAPTIONS[when]].filter(Boolean).join(': ')}
            </figcaption>
          </figure>
        ))}
      </div>
      <p>{sentences.join(' ')}</p>
    </li>
  )
}
