import "./rummy.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../strings";
import type { RummyView } from "../../wire";
import { Frame } from "../Frame";
import type { GameProps } from "../props";
import { useHint } from "../useHint";
import { narrate } from "./narration";
import { afterOwn } from "./position";
import { Table } from "./Table";
import { useDeck } from "./useDeck";
import { useHand } from "./useHand";
import { useSize } from "./useSize";
import { explain, grant, phaseOf, type Wish } from "./wishes";

const words = { ...strings.round, ...strings.rummy };
/** From here on the turn limit is shown. */
const FEW_TURNS = 10;

export function Rummy(props: GameProps<RummyView>): JSX.Element {
  const { view, ply, turn, overlay } = props;
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const [hint, setHint] = useHint();

  const sent = view.legal.find(({ notation }) => notation === props.sentMove)?.action;
  const position = sent ? afterOwn(view, sent) : view;
  const hand = useHand(position.hand, view.last, props.roundId);
  const motion = useDeck({ ...position, hand: hand.cards }, view.move_ms);

  const myTurn = turn === "yours" && sent?.type !== "discard";
  const legal = myTurn && !sent && !overlay ? view.legal : [];
  const covered = overlay !== null && motion.travelling.length === 0;

  const shown = useRef(ply);
  useLayoutEffect(() => {
    if (shown.current === ply) return;
    shown.current = ply;
    if (view.last?.mine === false) {
      props.onMoveShown();
      // A hint to wait may no longer be true.
      setHint(null);
    }
    if (view.last?.reshuffled) setHint(words.reshuffled);
  }, [ply]);

  function onWish(wish: Wish): boolean {
    if (overlay || (sent && myTurn)) return false;
    const move = grant(legal, wish);
    setHint(move ? null : explain(legal, wish));
    if (!move) return false;
    hand.deselect();
    props.onMove(move.notation);
    return true;
  }

  let status = turn === "nobody" ? words.over : words.theirMove;
  if (myTurn) status = phaseOf(view.legal) === "draw" && !sent ? words.draw : words.play;
  const limit = view.turns_left <= FEW_TURNS && turn !== "nobody" ? words.turnsLeft(view.turns_left) : null;
  // An opponent's turn is several moves, and need not be named after each.
  const prompt = myTurn || view.last?.mine !== false ? [status, limit] : [];

  return (
    <Frame
      round={props}
      kind="rummy"
      name={words.name}
      mine={{ tally: words.holds(true, hand.cards.length) }}
      theirs={{ tally: words.holds(false, view.other_hand) }}
      myTurn={myTurn}
      status={status}
      hint={hint}
      covered={covered}
      announcement={sent ? "" : [view.last && narrate(view.last), ...prompt].filter(Boolean).join(" ")}
    >
      <div
        ref={surface}
        class="felt"
        role="group"
        aria-label={words.table}
        inert={covered}
        style={{ "--move": `${view.move_ms}ms` }}
      >
        {limit !== null && <p class="limit">{limit}</p>}
        {size && <Table {...{ surface, size, position, motion, hand, legal, onWish }} onHint={setHint} />}
      </div>
    </Frame>
  );
}
