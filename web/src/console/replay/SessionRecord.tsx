// Whose a stored session is, and whether it stays in the data.

import type { JSX } from "preact";
import { api } from "../api";
import { Fault } from "../Fault";
import { liveAddress } from "../field/addresses";
import { Erasure } from "../field/Erasure";
import { Exclusion } from "../field/Exclusion";
import { shortVersion } from "../field/words";
import { useTask } from "../useTask";
import type { StoredSession } from "./wire";

interface Props {
  session: StoredSession;
  wasInGroup: boolean;
  onChange(session: StoredSession): void;
  onErased(news: string): void;
}

export function SessionRecord({ session, wasInGroup, onChange, onErased }: Props): JSX.Element {
  const { id, external_id, version, status, exclusion } = session;
  const reading = useTask();
  return (
    <div class="session-record">
      <dl class="particulars">
        {external_id !== null && (
          <>
            <dt>External id</dt>
            <dd>{external_id}</dd>
          </>
        )}
        <dt>Version</dt>
        <dd title={version}>{shortVersion(version)}</dd>
        {exclusion !== null && (
          <>
            <dt>Excluded because</dt>
            <dd>{exclusion}</dd>
          </>
        )}
      </dl>
      <div class="session-orders">
        {status === null && (
          <a class="quiet" href={liveAddress(id)}>
            Watch live
          </a>
        )}
        <Exclusion
          session={session}
          look="quiet"
          onDone={() => reading.run(() => api.session(id).then(onChange))}
        />
        <Erasure {...{ session, wasInGroup, onErased }} look="quiet" />
        <Fault text={reading.fault} />
      </div>
    </div>
  );
}
