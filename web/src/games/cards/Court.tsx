import type { JSX } from "preact";

const JACK = (
  <>
    <path class="hair" d="M-12-37Q-15-25-11-21H11Q15-25 12-37Z" />
    <path class="skin" d="M-9-38H9V-28a9 10 0 0 1-18 0Z" />
    <path class="gold" d="M3-44Q5-54 17-53Q16-45 7-42Z" />
    <path class="robe" d="M-12-37Q-19-44-7-47Q8-50 13-42Q14-39 12-37Z" />
    <path class="gold" d="M-12-39H12V-35.5H-12Z" />
  </>
);

const QUEEN = (
  <>
    <path class="hair" d="M-10-40Q-16-33-14-25Q-19-17-12-13H12Q19-17 14-25Q16-33 10-40Z" />
    <path class="skin" d="M-9-31Q-2-33 0-38Q2-33 9-31V-28Q8-19 0-17.5Q-8-19-9-28Z" />
    <path class="gold" d="M-10-39L-13-48L-6-44.5L0-51L6-44.5L13-48L10-39Q0-42-10-39Z" />
    <circle class="robe" cy="-44.5" r="1.7" />
  </>
);

const KING = (
  <>
    <path class="silver" d="M-11-38Q-16-28-13-21H13Q16-28 11-38Z" />
    <path class="skin" d="M-9-38H9V-24H-9Z" />
    <path class="silver" d="M-10-28Q-7-24 0-26.5Q7-24 10-28Q11-15 0-9Q-11-15-10-28Z" />
    <path class="gold" d="M-12-37L-15-51L-7-45L0-53L7-45L15-51L12-37Z" />
    <circle class="robe" cy="-42" r="2.2" />
  </>
);

/** The upper half of a jack, queen or king, who stands on the card's centre. */
export function Court({ rank }: { rank: number }): JSX.Element {
  return (
    <g class="court">
      <path class="robe" d="M-20 0V-7Q-19-16-6-19H6Q19-16 20-7V0Z" />
      <path class="gold" d="M-12-17L0-1L12-17L6-19L0-10L-6-19Z" />
      <path class="skin" d="M-5-21V-17.5L0-10L5-17.5V-21Z" />
      {[JACK, QUEEN, KING][rank - 11]}
      <path class="eyes" d="M-3.8-30.5v.4M3.8-30.5v.4" />
      <path class="smile" d="M-2.6-23.5Q0-21.3 2.6-23.5" />
    </g>
  );
}
