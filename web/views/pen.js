/** @import { Palette } from "./palette.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ fill?: string, stroke?: string, width?: number, alpha?: number, dash?: number[] }} Look */

/** The shapes that maps are made of. */
export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Palette} colours
   */
  constructor(context, colours) {
    this.context = context;
    this.colours = colours;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.textBaseline = "middle";
  }

  /**
   * @param {Point} centre
   * @param {number} side
   * @param {Look} look
   */
  square({ x, y }, side, look) {
    this.context.beginPath();
    this.context.roundRect(
      x - side / 2,
      y - side / 2,
      side,
      side,
      side < 12 ? 0 : Math.min(6, side / 9),
    );
    this.#paint(look);
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {Look} look
   */
  circle({ x, y }, radius, look) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#paint(look);
  }

  /**
   * @param {Point[]} points
   * @param {Look} look
   */
  line(points, look) {
    this.#trace(points);
    this.#paint(look);
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {Look} look
   */
  star({ x, y }, radius, look, points = 5, depth = 0.45) {
    const corners = Array.from({ length: 2 * points }, (_, index) => {
      const reach = index % 2 ? radius * depth : radius;
      const angle = (index * Math.PI) / points;
      return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
    });
    this.#trace(corners);
    this.context.closePath();
    this.#paint(look);
  }

  /**
   * A triangle whose tip lies so far along the way from one point to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} reach
   * @param {number} size
   * @param {string} fill
   */
  arrowhead(from, to, reach, size, fill) {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    /** @type {(along: number, aside: number) => Point} */
    const at = (along, aside) => ({
      x: from.x + dx * along - dy * aside,
      y: from.y + dy * along + dx * aside,
    });
    this.line([at(reach, 0), at(reach - size, size * 0.55), at(reach - size, -size * 0.55)], {
      fill,
    });
  }

  /**
   * Text that is made smaller if it would be wider than `fit`.
   * @param {string} text
   * @param {Point} centre
   * @param {{ size: number, fill: string, bold?: boolean, halo?: string, fit?: number, align?: CanvasTextAlign }} look
   */
  text(text, { x, y }, { size, fill, bold, halo, fit, align = "center" }) {
    const { context } = this;
    const width = fit ? this.widthOf(text, size, bold) : 0;
    this.#setFont(fit && width > fit ? Math.floor((size * fit) / width) : size, bold);
    context.textAlign = align;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = size / 3;
      context.strokeText(text, x, y);
    }
    context.fillStyle = fill;
    context.fillText(text, x, y);
  }

  /**
   * @param {string} text
   * @param {number} size
   */
  widthOf(text, size, bold = false) {
    this.#setFont(size, bold);
    return this.context.measureText(text).width;
  }

  /** @param {number} size */
  #setFont(size, bold = false) {
    this.context.font = `${bold ? 700 : 400} ${size}px ${this.colours.font}`;
  }

  /** @param {Point[]} points */
  #trace(points) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }

  /** @param {Look} look */
  #paint({ fill, stroke, width = 1, alpha = 1, dash }) {
    const { context } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash ?? []);
      context.stroke();
      context.setLineDash([]);
    }
    context.globalAlpha = 1;
  }
}

/**
 * @param {Point} point
 * @param {number} dx
 * @param {number} dy
 */
export function shifted({ x, y }, dx, dy) {
  return { x: x + dx, y: y + dy };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} part
 */
export function between(from, to, part) {
  return shifted(from, (to.x - from.x) * part, (to.y - from.y) * part);
}
