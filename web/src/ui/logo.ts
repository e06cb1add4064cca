export const LOGO_BACKGROUND = "#0b5c5c";

/** Convex, clockwise, in a square of 100. */
// prettier-ignore
export const LOGO_FACETS: { corners: [number, number][]; colour: string }[] = [
  { corners: [[54, 16], [46, 47], [29, 45]], colour: "#ffe3a3" },
  { corners: [[54, 16], [71, 52], [46, 47]], colour: "#f9c255" },
  { corners: [[29, 45], [46, 47], [45, 84]], colour: "#f0a52e" },
  { corners: [[46, 47], [71, 52], [45, 84]], colour: "#cf7f14" },
];
