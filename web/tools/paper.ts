/** A pen on a new white sheet. */
export function blankSheet(width: number, height: number): CanvasRenderingContext2D {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  const pen = sheet.getContext("2d", { willReadFrequently: true });
  if (pen === null) throw new Error("The sheet is too large.");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  return pen;
}
