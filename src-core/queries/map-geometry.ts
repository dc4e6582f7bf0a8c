import type { Position } from '../model/map'

export const AREA_SHAPES = ['circle', 'line', 'cone'] as const
export type AreaShape = (typeof AREA_SHAPES)[number]

const LINE_WIDTH_YARDS = 2
const CONE_ANGLE_RADIANS = Math.PI / 3
/** Makes a position exactly on the edge count as inside. */
const EPSILON = 1e-6

/** Distances are rounded as they are displayed, so that the displayed value is the one that is priced. */
export const roundToTenth = (yards: number): number => Math.round(yards * 10) / 10

export const computeDistanceYards = (start: Position, end: Position): number =>
  roundToTenth(Math.hypot(start.x - end.x, start.y - end.y))

/** A circle is centred on the aim point. A line or cone extends from the attacker towards it. */
export interface Area {
  shape: AreaShape
  origin: Position
  /** In radians. */
  heading: number
  /** A radius, or a line's length. */
  extent: number
}

export function createArea(
  shape: AreaShape,
  squareYards: number,
  source: Position,
  aimPoint: Position,
): Area {
  const extents = {
    circle: Math.sqrt(squareYards / Math.PI),
    line: squareYards / LINE_WIDTH_YARDS,
    cone: Math.sqrt((2 * squareYards) / CONE_ANGLE_RADIANS),
  }
  const heading = Math.atan2(aimPoint.y - source.y, aimPoint.x - source.x)
  return { shape, origin: shape === 'circle' ? aimPoint : source, heading, extent: extents[shape] }
}

export function isInsideArea({ shape, origin, heading, extent }: Area, { x, y }: Position): boolean {
  const [dx, dy] = [x - origin.x, y - origin.y]
  const axialDistance = dx * Math.cos(heading) + dy * Math.sin(heading)
  const lateralDistance = Math.abs(dy * Math.cos(heading) - dx * Math.sin(heading))
  if (shape === 'line')
    return (
      axialDistance >= -EPSILON &&
      axialDistance <= extent + EPSILON &&
      lateralDistance <= LINE_WIDTH_YARDS / 2 + EPSILON
    )
  return (
    Math.hypot(dx, dy) <= extent + EPSILON &&
    (shape === 'circle' || Math.atan2(lateralDistance, axialDistance) <= CONE_ANGLE_RADIANS / 2 + EPSILON)
  )
}

/** An area's edge as an SVG path, with its origin at 0, 0 and its heading along x. */
export function buildOutlinePath({ shape, extent }: Area): string {
  const arc = `A${extent} ${extent} 0 0 1`
  if (shape === 'line') return `M0 ${-LINE_WIDTH_YARDS / 2}h${extent}v${LINE_WIDTH_YARDS}H0Z`
  if (shape === 'circle') return `M${extent} 0${arc} ${-extent} 0${arc} ${extent} 0Z`
  const [x, y] = [Math.cos(CONE_ANGLE_RADIANS / 2) * extent, Math.sin(CONE_ANGLE_RADIANS / 2) * extent]
  return `M0 0L${x} ${-y}${arc} ${x} ${y}Z`
}
