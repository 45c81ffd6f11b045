import { useState, type ReactNode } from 'react'
import type { InspectAnswers } from '../../src-main/core/api/inspect-requests'
import { Answer } from './Answer'
import { choose, showProduction, useInspector } from './inspector-store'
import { layOut, type Placed } from './network-layout'
import { List, RuleLink } from './parts'

type NodeView = InspectAnswers['inspect-network']['nodes']['items'][number]

const WIDTH = 400
const ROW = 30
const BOX = 22
const LANE = 20
/** From a box's left side to the edges that leave it. */
const STEM = 9
const LETTER = 7.3

/** Down the parent's lane, then across to the child. */
const edgeTo = ({ row, lane, parent }: Placed<NodeView>): string =>
  parent
    ? `M${parent.lane * LANE + STEM} ${parent.row * ROW + BOX}V${row * ROW + BOX / 2}H${lane * LANE + STEM}`
    : ''

interface BoxProps {
  readonly placed: Placed<NodeView>
  readonly onPick: (node: NodeView) => void
}

function NodeBox({ placed: { node, row, lane, parent }, onPick }: BoxProps): ReactNode {
  const { label, rule, users, matches, linked } = node
  const width = WIDTH - lane * LANE
  const shared = users.total > 1 ? ` ×${users.total}` : ''
  const room = (width - 60) / LETTER - shared.length
  const pick = (): void => (rule ? showProduction(rule) : onPick(node))
  return (
    <g
      role="button"
      // Preact writes the name as it is given, and SVG minds its case.
      {...{ tabindex: 0 }}
      transform={`translate(${lane * LANE} ${row * ROW})`}
      data-node={rule ? 'production' : shared ? 'shared' : 'own'}
      data-first={!parent || undefined}
      data-unlinked={!linked || undefined}
      onClick={pick}
      onKeyDown={({ key }) => key === 'Enter' && pick()}
    >
      <title>{label}</title>
      <rect width={width} height={BOX} rx={rule ? BOX / 2 : 3} />
      <text x={STEM} y={15}>
        {label.length > room ? `${label.slice(0, room - 1)}…` : label}
        <tspan>{shared}</tspan>
      </text>
      <text key={matches} className="count" x={width - STEM} y={15}>
        {linked ? matches : 'idle'}
      </text>
    </g>
  )
}

export function NetworkTab({ ply }: { readonly ply: number }): ReactNode {
  const { scope: wanted } = useInspector()
  const [picked, pick] = useState<NodeView | null>(null)
  return (
    <Answer to={{ type: 'inspect-network', ply, scope: wanted }}>
      {({ scope, packs, nodes }) => {
        const rows = layOut(nodes.items)
        return (
          <>
            <select
              className="field"
              aria-label="Pack or production"
              value={scope}
              onChange={({ currentTarget }) => choose({ scope: currentTarget.value })}
            >
              {packs.items.map(({ id, name: pack, rules }) => (
                <optgroup key={id} label={pack}>
                  <option value={id}>All of {pack}</option>
                  {rules.items.map((name) => (
                    <option key={name}>{name}</option>
                  ))}
                </optgroup>
              ))}
            </select>
            <p className="soft">
              Matches flow down, and a number counts those that reach its node. A blue node marked
              ×3 is shared by 3 productions.
              {nodes.total > rows.length &&
                ` Only ${rows.length} of ${nodes.total} nodes are drawn.`}
            </p>
            <svg aria-label="Rete network" viewBox={`-1 -1 ${WIDTH + 2} ${rows.length * ROW}`}>
              <path d={rows.map(edgeTo).join('')} />
              {rows.map((placed) => (
                <NodeBox key={placed.node.id} placed={placed} onPick={pick} />
              ))}
            </svg>
            {picked && (
              <footer>
                <button className="chip" onClick={() => pick(null)}>
                  Hide
                </button>
                <b>{picked.label}</b> is used by
                <List of={picked.users}>{(name) => <RuleLink name={name} />}</List>
              </footer>
            )}
          </>
        )
      }}
    </Answer>
  )
}
