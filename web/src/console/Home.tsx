import type { JSX } from "preact";
import { socketAddress } from "./api";
import { Copyable } from "./Copyable";
import { studyAddress } from "./field/addresses";
import { LiveGames } from "./LiveGames";
import type { ServedStudy } from "./wire";

function StudyCard({ study }: { study: ServedStudy }): JSX.Element {
  return (
    <article class="card">
      <h2>{study.title}</h2>
      {study.description && <p class="hint">{study.description}</p>}
      <div class="row">
        <a class="button small primary" href={studyAddress(study.name)}>
          Run the study<span class="unseen">: {study.title}</span>
        </a>
        {study.has_wizard && <a href="/console/wizard">Take the wizard's seat</a>}
      </div>
      {study.has_rounds && (
        <dl class="addresses">
          <dt>Its agents' timelines, for a robot</dt>
          <dd>
            <Copyable
              what={`the timeline address of ${study.title}`}
              text={socketAddress("studies", study.name, "timelines")}
            />
          </dd>
        </dl>
      )}
    </article>
  );
}

export function Home({ studies, programKey }: { studies: ServedStudy[]; programKey: string }): JSX.Element {
  return (
    <main class="home">
      <h1>Studies</h1>
      {studies.some((study) => study.has_live_games) && <LiveGames studies={studies} />}
      <div class="stack">
        {studies.map((study) => (
          <StudyCard key={study.name} study={study} />
        ))}
      </div>
      <div class="stack">
        <section class="card invitation">
          <h2>The stage</h2>
          <p>Try a character, a voice and a line before they go into a study.</p>
          <a class="button primary" href="/console/stage">
            Open the stage
          </a>
        </section>
        <section class="card">
          <h2>For other programs</h2>
          <p class="hint">
            A program sends the key as <code>Authorization: Bearer KEY</code>, or as the WebSocket subprotocol{" "}
            <code>key.KEY</code>. It opens all that the password does.
          </p>
          <dl class="addresses">
            <dt>Key</dt>
            <dd>
              <Copyable what="the key" text={programKey} secret />
            </dd>
            <dt>BML in, feedback out</dt>
            <dd>
              <Copyable what="the BML address" text={socketAddress("stages", "main", "bml")} />
            </dd>
            <dt>That stage's timelines, for a robot</dt>
            <dd>
              <Copyable
                what="the stage's timeline address"
                text={socketAddress("stages", "main", "timelines")}
              />
            </dd>
          </dl>
          <p class="hint">
            Another name in place of <code>main</code> is another stage.
          </p>
        </section>
      </div>
    </main>
  );
}
