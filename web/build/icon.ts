// The app's icon, a cut shard, as SVG and as the PNG that home screens need.
import { PNG } from "pngjs";
import { LOGO_BACKGROUND, LOGO_FACETS } from "../src/ui/logo.ts";

export const iconSvg =
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" rx="22" fill="${LOGO_BACKGROUND}"/>` +
  LOGO_FACETS.map(({ corners, colour }) => `<polygon points="${corners.join(" ")}" fill="${colour}"/>`).join("") +
  "</svg>";

function colourAt(x: number, y: number): number {
  const facet = LOGO_FACETS.find(({ corners }) =>
    corners.every(([fromX, fromY], i) => {
      const [toX, toY] = corners[(i + 1) % corners.length] ?? [fromX, fromY];
      return (toX - fromX) * (y - fromY) >= (toY - fromY) * (x - fromX);
    }),
  );
  return parseInt((facet?.colour ?? LOGO_BACKGROUND).slice(1), 16);
}

export function iconPng(size: number): Buffer {
  const png = new PNG({ width: size, height: size });
  const samples = [0.25, 0.75].flatMap((across) => [0.25, 0.75].map((down) => [across, down] as const));
  for (let pixel = 0; pixel < size * size; ++pixel) {
    const [x, y] = [pixel % size, Math.floor(pixel / size)];
    const colours = samples.map(([across, down]) => colourAt(((x + across) * 100) / size, ((y + down) * 100) / size));
    const mean = (shift: number) =>
      colours.reduce((sum, colour) => sum + ((colour >> shift) & 255), 0) / colours.length;
    png.data.set([mean(16), mean(8), mean(0), 255], pixel * 4);
  }
  return PNG.sync.write(png);
}
