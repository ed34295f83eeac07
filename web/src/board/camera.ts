import type { Cell, Direction, Sheet } from "../sheet";

/** The size of a cell, and the place of the top left corner, in CSS pixels. */
export interface Camera {
  scale: number;
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Room for the numbers of the rows and columns. */
const MARGIN = 20;
const LARGEST_FITTED = 110;
const LARGEST = 160;

export function fitted(sheet: Sheet, { width, height }: Size): Camera {
  const room = Math.min((width - 2 * MARGIN) / sheet.cols, (height - 2 * MARGIN) / sheet.rows);
  const pixels = Math.min(room, LARGEST_FITTED) * devicePixelRatio;
  const scale = Math.max(pixels >= 8 ? Math.floor(pixels) : pixels, 0.01) / devicePixelRatio;
  const centred = (whole: number, cells: number) => Math.round((whole - cells * scale) / 2);
  return { scale, x: centred(width, sheet.cols), y: centred(height, sheet.rows) };
}

/** Zooms about a point, and then shifts. `null` if the whole sheet would fit. */
export function moved(
  camera: Camera,
  sheet: Sheet,
  size: Size,
  { zoom = 1, x = size.width / 2, y = size.height / 2, right = 0, down = 0 },
): Camera | null {
  const scale = Math.min(camera.scale * zoom, LARGEST);
  if (scale <= fitted(sheet, size).scale * 1.001) return null;
  const shifted = (corner: number, pivot: number, by: number, whole: number, cells: number) => {
    const wanted = pivot + ((corner - pivot) * scale) / camera.scale + by;
    return Math.min(whole / 2, Math.max(whole / 2 - cells * scale, wanted));
  };
  return {
    scale,
    x: shifted(camera.x, x, right, size.width, sheet.cols),
    y: shifted(camera.y, y, down, size.height, sheet.rows),
  };
}

/** The cell under a point, and the side of it that is nearest. */
export function pointed(
  camera: Camera,
  sheet: Sheet,
  { x, y }: { x: number; y: number },
): { cell: Cell; side: Direction } | undefined {
  const [row, col] = [(y - camera.y) / camera.scale, (x - camera.x) / camera.scale];
  if (row < 0 || col < 0 || row >= sheet.rows || col >= sheet.cols) return undefined;
  const gaps = [row % 1, 1 - (col % 1), 1 - (row % 1), col % 1];
  const side = gaps.indexOf(Math.min(...gaps)) as Direction;
  return { cell: Math.floor(row) * sheet.cols + Math.floor(col), side };
}
