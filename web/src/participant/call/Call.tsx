// The call between the people in a game: a tile for each, and the mute button.

import "./call.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { nameOf } from "../../games/campfire/company";
import type { Senses } from "../../senses/senses";
import { isCall, type Sensor, SOURCE } from "../../senses/sources";
import { strings } from "../../strings";
import type { CallView } from "../../wire";
import type { LiveView } from "../survival/view";
import { Icon } from "../devices/Icon";
import type { StepLink } from "../link/link";
import { Tile } from "./Tile";
import { useLines } from "./useLines";
import { useVoices } from "./useVoices";

interface Props {
  game: LiveView;
  link: StepLink;
  senses: Senses;
}

function MuteButton({ muted, link }: { muted: boolean; link: StepLink }): JSX.Element {
  return (
    <button
      class={muted ? "button call-mute on" : "button call-mute"}
      onClick={({ currentTarget, detail }) => {
        link.send({ type: "mute", muted: !muted });
        // After a click, a key that is meant for the game must not press it again.
        if (detail > 0) currentTarget.blur();
      }}
    >
      <Icon name={muted ? "muted" : "microphone"} />
      {muted ? strings.call.unmute : strings.call.mute}
    </button>
  );
}

function Panel({ game, call, link, senses }: Props & { call: CallView }): JSX.Element {
  const words = strings.call;
  const { all, muted } = senses;
  const trackOf = (wanted: Sensor): MediaStreamTrack | null =>
    all.find(({ device }) => device === wanted)?.stream?.getTracks()[0] ?? null;
  const tracks = { audio: muted ? null : trackOf("microphone_call"), video: trackOf("camera_call") };

  // Whoever turns their devices off during the call stays in it.
  const hasAgreed = useRef(false);
  hasAgreed.current ||= all.some(({ device }) => isCall(device));
  const [listens, setListens] = useState(false);
  const hasJoined = hasAgreed.current || listens;

  const lineTo = useLines({ call, you: game.you, link, hasJoined, tracks });
  const others = game.company.flatMap(({ name, has_left }, player) => {
    if (name !== null || has_left || player === game.you) return [];
    return [{ player, peer: call.peers.find((peer) => peer.player === player), line: lineTo(player) }];
  });
  const isBlocked = useVoices(others.flatMap(({ line }) => line?.received.audio ?? []));
  const hasFailed = others.some(({ line }) => line?.state === "failed");
  const isTranscribed = !muted && all.some(({ device }) => device === "microphone");

  return (
    <section class="call" aria-label={words.title} data-others={others.length}>
      <ul class="call-tiles">
        {others.map(({ player, peer, line }) => {
          // Once the game is over, a line goes quiet because they have gone on.
          const isAway = !peer || (game.ending !== null && line?.state !== "connected");
          const state = isAway ? "away" : (line?.state ?? null);
          const sending = state === "connected" ? line?.theySend : null;
          return (
            <Tile
              key={player}
              player={player}
              name={nameOf(game, player)}
              picture={(peer?.has_camera && sending?.picture && line?.received.video) || null}
              isSilent={peer?.muted === true || sending?.voice === false}
              note={state === null || state === "connected" ? null : words.states[state]}
            />
          );
        })}
        <Tile
          isOwn
          player={game.you}
          name={strings.round.you}
          picture={tracks.video}
          isSilent={muted}
          note={null}
        />
      </ul>
      {(muted || all.some(({ device }) => SOURCE[device] === "microphone")) && (
        <MuteButton muted={muted} link={link} />
      )}
      <div class="call-news" role="status">
        {others.length === 0 && game.ending === null && (
          <p>
            {words.alone} {isTranscribed && words.stillTranscribed}
          </p>
        )}
        {hasFailed && game.ending === null && <p>{words.failed}</p>}
        {isBlocked && <button class="button primary">{strings.round.soundOn}</button>}
        {!hasJoined && others.length > 0 && (
          <>
            <p>{words.notJoined}</p>
            <button class="button" onClick={() => setListens(true)}>
              {words.join}
            </button>
          </>
        )}
      </div>
    </section>
  );
}

export function Call(props: Props): JSX.Element | null {
  const { call } = props.game;
  return call && <Panel {...props} call={call} />;
}
