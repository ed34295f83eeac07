// Draws what is in sight. Finer things appear as the cells grow.
import { type Cell, place, type Sheet, shownExits, shownStarts, valueAt } from "../sheet";
import type { Camera, Size } from "./camera";
import type { Palette, Scene, Trail } from "./scene";

const SMALLEST = { fences: 2, signs: 6, lines: 9, axes: 13, text: 19 };

export class Painter {
  private readonly scale: number;
  /** The rows and columns in sight, each from the first to one past the last. */
  private readonly rows: [number, number];
  private readonly cols: [number, number];

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly sheet: Sheet,
    private readonly camera: Camera,
    private readonly size: Size,
    private readonly colours: Palette,
  ) {
    this.scale = camera.scale;
    const inSight = (corner: number, whole: number, cells: number): [number, number] => [
      Math.max(0, Math.floor(-corner / this.scale)),
      Math.min(cells, Math.ceil((whole - corner) / this.scale)),
    ];
    this.rows = inSight(camera.y, size.height, sheet.rows);
    this.cols = inSight(camera.x, size.width, sheet.cols);
  }

  paint(ground: HTMLCanvasElement, scene: Scene, cursor?: Cell): void {
    const { pen, scale, sheet, camera } = this;
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    pen.imageSmoothingEnabled = scale * devicePixelRatio < 2;
    pen.drawImage(ground, camera.x, camera.y, sheet.cols * scale, sheet.rows * scale);
    if (scale >= SMALLEST.lines) this.lines();
    if (scale >= SMALLEST.axes) this.axes();
    this.fences();
    pen.globalAlpha = scene.isStale ? 0.25 : 1;
    if (scale >= SMALLEST.signs && scene.sign) this.signs(scene.sign);
    scene.trails?.forEach((trail) => this.trail(trail));
    pen.globalAlpha = 1;
    if (scale >= SMALLEST.signs && sheet.arrows.length) this.arrows();
    if (scale >= SMALLEST.text) this.labels(scene);
    this.markers(scene);
    if (cursor !== undefined) this.cursor(cursor);
  }

  private centre(cell: Cell): [x: number, y: number] {
    const [row, col] = place(this.sheet, cell);
    return [this.camera.x + (col + 0.5) * this.scale, this.camera.y + (row + 0.5) * this.scale];
  }

  private eachInSight(visit: (cell: Cell, x: number, y: number) => void): void {
    for (let row = this.rows[0]; row < this.rows[1]; row++) {
      for (let col = this.cols[0]; col < this.cols[1]; col++) {
        const cell = row * this.sheet.cols + col;
        visit(cell, ...this.centre(cell));
      }
    }
  }

  private stroke(colour: string, width: number): void {
    [this.pen.strokeStyle, this.pen.lineWidth] = [colour, width];
    this.pen.stroke();
  }

  private segment(x: number, y: number, right: number, down: number): void {
    this.pen.moveTo(x, y);
    this.pen.lineTo(x + right, y + down);
  }

  private font(size: number, weight = 500): void {
    this.pen.font = `${weight} ${Math.round(size)}px system-ui, sans-serif`;
  }

  private lines(): void {
    const { pen, scale, camera, sheet } = this;
    pen.fillStyle = this.colours.line;
    for (let row = this.rows[0] + 1; row < this.rows[1]; row++) {
      pen.fillRect(camera.x, camera.y + row * scale, sheet.cols * scale, 1);
    }
    for (let col = this.cols[0] + 1; col < this.cols[1]; col++) {
      pen.fillRect(camera.x + col * scale, camera.y, 1, sheet.rows * scale);
    }
  }

  private axes(): void {
    const { pen, scale, camera } = this;
    const every = scale >= 22 ? 1 : 5;
    const first = (from: number) => Math.ceil(from / every) * every;
    this.font(Math.min(14, 8 + scale / 8), 400);
    pen.fillStyle = this.colours.axis;
    for (let row = first(this.rows[0]); row < this.rows[1]; row += every) {
      pen.fillText(`${row}`, camera.x - 11, camera.y + (row + 0.5) * scale);
    }
    for (let col = first(this.cols[0]); col < this.cols[1]; col += every) {
      pen.fillText(`${col}`, camera.x + (col + 0.5) * scale, camera.y - 10);
    }
  }

  private fences(): void {
    const { pen, scale, camera, sheet } = this;
    const isFenced = sheet.fences.length > 0;
    pen.beginPath();
    pen.rect(camera.x, camera.y, sheet.cols * scale, sheet.rows * scale);
    if (isFenced && scale >= SMALLEST.fences) {
      this.eachInSight((cell, x, y) => {
        if (sheet.fences[cell] & 1) this.segment(x + scale / 2, y - scale / 2, 0, scale);
        if (sheet.fences[cell] & 2) this.segment(x - scale / 2, y + scale / 2, scale, 0);
      });
    }
    pen.lineCap = "square";
    this.stroke(
      isFenced ? this.colours.fence : this.colours.axis,
      isFenced ? Math.max(1, scale / 10) : 1,
    );
  }

  private signs(sign: NonNullable<Scene["sign"]>): void {
    const { pen } = this;
    const reach = this.scale * 0.16;
    pen.beginPath();
    this.eachInSight((cell, x, y) => {
      const kind = sign(cell);
      if (kind === "cross") {
        this.segment(x - reach, y - reach, 2 * reach, 2 * reach);
        this.segment(x - reach, y + reach, 2 * reach, -2 * reach);
      } else if (kind === "ring") {
        pen.moveTo(x + reach, y);
        pen.arc(x, y, reach, 0, 2 * Math.PI);
      }
    });
    this.stroke(this.colours.bad, Math.max(1, this.scale / 16));
  }

  private trail({ cells, kind }: Trail): void {
    const { pen, scale, size } = this;
    const slack = 3 * scale;
    let isDown = false;
    pen.beginPath();
    for (let step = 0; step < cells.length; step++) {
      const [x, y] = this.centre(cells[step]);
      const isNear = x > -slack && y > -slack && x < size.width + slack && y < size.height + slack;
      if (isNear && isDown) pen.lineTo(x, y);
      else if (isNear) pen.moveTo(x, y);
      isDown = isNear;
    }
    const share = this.sheet.moves.startsWith("knight") ? 0.05 : 0.2;
    // A hairline is drawn far faster than a wider one.
    const least = cells.length > 20_000 ? 1 / devicePixelRatio : 1.5;
    const width =
      Math.max(least, scale * share) * { main: 1, found: 1.6, other: 0.55, bad: 0.8 }[kind];
    if (scale >= SMALLEST.signs) pen.lineCap = pen.lineJoin = "round";
    if (scale >= SMALLEST.lines && kind === "main") this.stroke(this.colours.casing, width * 1.5);
    pen.setLineDash(
      { main: [], found: [], other: [2 * width, 2.5 * width], bad: [0.01, 1.8 * width] }[kind],
    );
    this.stroke(this.colours[kind], width);
    pen.setLineDash([]);
  }

  private arrows(): void {
    const { pen } = this;
    const reach = this.scale * 0.26;
    pen.beginPath();
    this.eachInSight((cell, x, y) => {
      const arrow = this.sheet.walls[cell] ? 0 : this.sheet.arrows[cell];
      if (!arrow) return;
      const [right, down] = [[0, 1, 0, -1][arrow - 1] * reach, [-1, 0, 1, 0][arrow - 1] * reach];
      this.segment(x + right, y + down, -2 * right, -2 * down);
      this.segment(x + right, y + down, (down - right) * 0.8, (-right - down) * 0.8);
      this.segment(x + right, y + down, (-down - right) * 0.8, (right - down) * 0.8);
    });
    pen.lineCap = "round";
    this.stroke(this.colours.ink, Math.max(1, this.scale / 14));
  }

  private labels({ label, isStale, trails }: Scene): void {
    const { pen, scale, sheet, colours } = this;
    if (label && !isStale) {
      this.font(Math.max(9, scale * 0.3));
      this.eachInSight((cell, x, y) => {
        const text = sheet.walls[cell] ? "" : label(cell);
        if (text && trails) {
          pen.beginPath();
          pen.arc(x, y, scale * 0.27, 0, 2 * Math.PI);
          pen.fillStyle = `rgb(${colours.floor.join(" ")})`;
          pen.fill();
        }
        pen.fillStyle = colours.ink;
        if (text) pen.fillText(text, x, y + 0.5, scale * 0.9);
      });
    }
    if (!sheet.costs.length) return;
    this.font(Math.max(8, scale * 0.24), 400);
    pen.fillStyle = colours.ink;
    this.eachInSight((cell, x, y) => {
      const cost = sheet.walls[cell] ? 1 : valueAt(sheet, "costs", cell);
      if (cost !== 1) pen.fillText(`${cost}`, x + scale * 0.28, y + scale * 0.32, scale * 0.42);
    });
  }

  private markers({ head, bad }: Scene): void {
    const { sheet, colours } = this;
    if (head !== undefined) this.marker(head, "circle", colours.main, "", 0.6);
    sheet.via.forEach((cell, at) =>
      this.marker(cell, "diamond", colours.via, sheet.inOrder ? `${at + 1}` : ""),
    );
    shownExits(sheet).forEach((cell) => this.marker(cell, "square", colours.exit, "E"));
    const starts = shownStarts(sheet);
    starts.forEach((cell, at) =>
      this.marker(cell, "circle", colours.start, starts.length > 1 ? `S${at + 1}` : "S"),
    );
    if (bad !== undefined) this.marker(bad, "square", colours.bad, "✕");
  }

  private marker(cell: Cell, shape: string, colour: string, text: string, share = 1): void {
    const { pen, size } = this;
    const [x, y] = this.centre(cell);
    const radius = Math.max(6, this.scale * 0.37) * share;
    if (x < -radius || y < -radius || x > size.width + radius || y > size.height + radius) return;
    pen.beginPath();
    if (shape === "circle") pen.arc(x, y, radius, 0, 2 * Math.PI);
    else if (shape === "square")
      pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius / 4);
    else
      [0, 1, 0, -1, 0].forEach((right, at) =>
        pen.lineTo(x + right * radius, y + [-1, 0, 1, 0, -1][at] * radius),
      );
    this.stroke(this.colours.casing, Math.max(2, radius / 5));
    pen.fillStyle = colour;
    pen.fill();
    this.font(radius * (text.length > 1 ? 1 : 1.25), 700);
    pen.fillStyle = this.colours.onMarker;
    pen.fillText(text, x, y + radius * 0.06, 1.7 * radius);
  }

  private cursor(cell: Cell): void {
    const [x, y] = this.centre(cell);
    const side = Math.max(this.scale, 8);
    this.pen.beginPath();
    this.pen.rect(x - side / 2, y - side / 2, side, side);
    this.stroke(this.colours.onMarker, 4);
    this.stroke(this.colours.main, 2);
  }
}
