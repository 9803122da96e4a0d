import type { JSX } from "preact";

interface Props {
  page: number;
  pages: number;
  labels: [back: string, onward: string];
  onTurn(page: number): void;
}

export function Pager({ page, pages, labels, onTurn }: Props): JSX.Element | null {
  const turn = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < pages;
    return (
      <button class="button small" aria-disabled={!exists} onClick={() => exists && onTurn(to)}>
        {label}
      </button>
    );
  };
  return pages < 2 ? null : (
    <div class="row">
      {turn(labels[0], page - 1)}
      {turn(labels[1], page + 1)}
      <p class="hint" role="status">
        Page {page + 1} of {pages}
      </p>
    </div>
  );
}
