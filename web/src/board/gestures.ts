// One pointer draws or pans; two pan and zoom.
import type { Cell, Direction } from "../sheet";
import type { Timeline } from "../timeline";
import { beginStroke, line, type Stroke, type Tool } from "./tools";

interface Point {
  x: number;
  y: number;
}

export interface Surface {
  timeline: Timeline;
  tool: Tool;
  pointed(point: Point): { cell: Cell; side: Direction } | undefined;
  move(by: { zoom?: number; x?: number; y?: number; right?: number; down?: number }): void;
}

export class Gestures {
  private readonly points = new Map<number, Point>();
  private drawing?: { stroke: Stroke; last?: Cell; hasChanged: boolean };

  down(event: PointerEvent, surface: Surface): void {
    const point = { x: event.offsetX, y: event.offsetY };
    this.points.set(event.pointerId, point);
    // A second finger shows that the first did not mean to draw.
    if (this.drawing?.hasChanged) surface.timeline.undo();
    this.drawing = undefined;
    const at = surface.pointed(point);
    if (this.points.size > 1 || event.button !== 0 || surface.tool === "pan" || !at) return;
    const stroke = beginStroke(surface.tool, surface.timeline.sheet, at.cell, at.side);
    this.drawing = { stroke, hasChanged: false };
    this.draw(point, surface);
  }

  move(event: PointerEvent, surface: Surface): void {
    const [from, to] = [this.points.get(event.pointerId), { x: event.offsetX, y: event.offsetY }];
    if (!from) return;
    const other = [...this.points.values()].find((point) => point !== from);
    this.points.set(event.pointerId, to);
    if (this.drawing) return this.draw(to, surface);
    const [right, down] = [to.x - from.x, to.y - from.y];
    if (!other) return surface.move({ right, down });
    const span = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
    surface.move({ zoom: span(to) / span(from), ...middle, right: right / 2, down: down / 2 });
  }

  up(event: PointerEvent): void {
    this.points.delete(event.pointerId);
    this.drawing = undefined;
  }

  private draw(point: Point, surface: Surface): void {
    const [{ drawing }, { timeline }, at] = [this, surface, surface.pointed(point)];
    if (!drawing) return;
    const { last } = drawing;
    drawing.last = at?.cell;
    if (!at || at.cell === last) return;
    const cells = last === undefined ? [at.cell] : line(timeline.sheet, last, at.cell);
    const sheet = drawing.stroke(timeline.sheet, cells, at.side);
    if (sheet === timeline.sheet) return;
    if (drawing.hasChanged) timeline.amend(sheet);
    else timeline.commit(sheet);
    drawing.hasChanged = true;
  }
}
