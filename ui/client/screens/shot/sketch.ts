export interface Point {
  x: number;
  y: number;
}

export interface Pen {
  name: string;
  colour: string;
  width: number;
}

export interface Stroke {
  pen: Pen;
  points: Point[];
}

const PAPER = "#ffffff";

export const PENS: readonly Pen[] = [
  { name: "Pencil", colour: "#1b1b1d", width: 4 },
  { name: "Marker", colour: "#1b1b1d", width: 14 },
  { name: "Shade", colour: "#1b1b1d30", width: 56 },
  { name: "Red", colour: "#d93a2f", width: 7 },
  { name: "Eraser", colour: PAPER, width: 44 },
];

/** Clearing the sheet is a stroke too, so that it can be undone. */
export const WIPE: Stroke = { pen: { name: "Wipe", colour: PAPER, width: 4000 }, points: [{ x: 0, y: 0 }] };

export function drawSketch(canvas: HTMLCanvasElement, strokes: readonly Stroke[]): void {
  const paper = canvas.getContext("2d")!;
  Object.assign(paper, { fillStyle: PAPER, lineCap: "round", lineJoin: "round" });
  paper.fillRect(0, 0, canvas.width, canvas.height);
  for (const { pen, points } of strokes) {
    Object.assign(paper, { strokeStyle: pen.colour, lineWidth: pen.width });
    paper.beginPath();
    paper.moveTo(points[0].x - 0.01, points[0].y);
    // Curving through the midpoints hides the steps between pointer events.
    for (const [index, { x, y }] of points.entries()) {
      const next = points[index + 1] ?? { x, y };
      paper.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2);
    }
    paper.stroke();
  }
}
