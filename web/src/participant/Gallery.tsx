import "./styles/gallery.css";
import type { JSX } from "preact";
import { strings } from "../strings";
import type { StudyListing } from "../wire";
import icon from "./icon.svg";

function Listing({ study }: { study: StudyListing }): JSX.Element {
  const name = encodeURIComponent(study.name);
  return (
    <article class="card">
      <h2>{study.title}</h2>
      {study.description && <p>{study.description}</p>}
      <div class="actions">
        <a class="button primary" href={`/s/${name}?new`}>
          {strings.gallery.take}
        </a>
        <a class="button" href={`/demo/report/${name}`}>
          {strings.gallery.report}
        </a>
      </div>
      {study.previews.length > 0 && (
        <div class="previews">
          <h3>{strings.gallery.previews}</h3>
          <ul>
            {study.previews.map((condition) => (
              <li key={condition}>
                <a href={`/s/${name}?preview=${encodeURIComponent(condition)}`}>{condition}</a>
              </li>
            ))}
          </ul>
        </div>
      )}
    </article>
  );
}

export function Gallery({ studies }: { studies: StudyListing[] }): JSX.Element {
  return (
    <main class="sheet gallery">
      <h1>
        <img src={icon} alt="" />
        {strings.product}
      </h1>
      <p class="lead">{strings.gallery.intro}</p>
      {studies.map((study) => (
        <Listing key={study.name} study={study} />
      ))}
    </main>
  );
}
