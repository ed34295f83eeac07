// The colours of the cells, as an image with one pixel for each.
import type { Sheet } from "../sheet";
import type { Colour, Palette, Scene } from "./scene";

const LEVELS = 64;

function ramp(from: Colour, to: Colour): Uint32Array {
  const bytes = new Uint8ClampedArray(4 * LEVELS).map((_, at) => {
    const [part, share] = [at % 4, (at >> 2) / (LEVELS - 1)];
    return part === 3 ? 255 : from[part] + (to[part] - from[part]) * share;
  });
  return new Uint32Array(bytes.buffer);
}

export function paintGround(
  canvas: HTMLCanvasElement,
  sheet: Sheet,
  { shade, isStale }: Scene,
  colours: Palette,
): void {
  const { rows, cols, walls, costs } = sheet;
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const [wall, floor, square] = [colours.wall, colours.floor, colours.square].map(
    (it) => ramp(it, it)[0],
  );
  const [shades, prices] = [ramp(colours.least, colours.most), ramp(colours.floor, colours.costly)];
  const strongest = (LEVELS - 1) * (isStale ? 0.6 : 1);
  const dearest = costs.reduce((most, cost) => Math.max(most, cost), 2);
  const isChequered = sheet.moves.startsWith("knight");
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const level = shade && !walls[cell] ? shade(cell) : -1;
      if (walls[cell]) pixels[cell] = wall;
      else if (level >= 0) pixels[cell] = shades[Math.round(Math.min(level, 1) * strongest)];
      else if (!shade && costs.length && costs[cell] > 1) {
        pixels[cell] = prices[Math.round((costs[cell] / dearest) * (LEVELS - 1))];
      } else pixels[cell] = isChequered && (row + col) % 2 ? square : floor;
    }
  }
  [canvas.width, canvas.height] = [cols, rows];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
