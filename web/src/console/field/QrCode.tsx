import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { download } from "../stage/download";

/** The standard's margin, in modules. */
const QUIET_ZONE = 4;
/** Sharp on a poster. */
const SAVED_MODULE_PIXELS = 32;

function drawing(link: string): { size: number; path: string } {
  const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}

export function QrCode({ link, fileName }: { link: string; fileName: string }): JSX.Element {
  const { size, path } = useMemo(() => drawing(link), [link]);

  function save(): void {
    const side = size * SAVED_MODULE_PIXELS;
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.scale(SAVED_MODULE_PIXELS, SAVED_MODULE_PIXELS);
    pen.fillStyle = "white";
    pen.fillRect(0, 0, size, size);
    pen.fillStyle = "black";
    pen.fill(new Path2D(path));
    canvas.toBlob((picture) => picture && download(picture, `${fileName}.png`));
  }

  return (
    <div class="qr-code">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
        <path d={path} />
      </svg>
      <button type="button" class="quiet" onClick={save}>
        Download the QR code
      </button>
    </div>
  );
}
