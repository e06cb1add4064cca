import { LOGO_BACKGROUND, LOGO_FACETS } from "./logo";

const OUTLINES = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  battle: "M4 4h4l10 10-4 4L4 8zM13 19l6-6M17 17l3 3M20 4h-4l-3 3M20 4v4l-3 3M5 13l6 6M7 17l-3 3",
  bear: "M8 16c0-2.5 2-4.5 4-4.5s4 2 4 4.5c2 1.5 1 4.5-1.5 4-1.5-.5-3.5-.5-5 0C7 20.5 6 17.5 8 16zM4.5 9.5a1.5 2 0 1 0 .01 0zM19.5 9.5a1.5 2 0 1 0 .01 0zM9 4a1.6 2.2 0 1 0 .01 0zM15 4a1.6 2.2 0 1 0 .01 0z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  compare: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M6 9l6 6 6-6",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  forward: "M9 5l7 7-7 7",
  heroes: "M12 4a4 4 0 1 0 .01 0zM4.5 20c.5-3.5 3.5-5 7.5-5s7 1.5 7.5 5",
  info: "M12 3a9 9 0 1 0 .01 0zM12 11v5M12 8v.01",
  less: "M5 12h14",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.01",
  plan: "M13 2l6 11-8 9-6-11zM13 2l-2 10v10M5 11l14 2",
  rank: "M4 6h16M4 12h11M4 18h6",
  remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  rules: "M5 4h12a2 2 0 0 1 2 2v14H7a2 2 0 0 1-2-2zM9 9h6M9 13h4",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z",
  try: "M9 3h6M10 3v6l-5 10a1.5 1.5 0 0 0 1.4 2h11.2a1.5 1.5 0 0 0 1.4-2L14 9V3M7.5 15h9",
  upgrade: "M6 12l6-6 6 6M6 19l6-6 6 6",
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17v.01",
};

export type IconName = keyof typeof OUTLINES;

export function Icon({ name, size = 22, class: kind }: { name: IconName; size?: number; class?: string }) {
  return (
    <svg class={kind} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={OUTLINES[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="1.9"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

export function Logo({ size }: { size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" rx="26" fill={LOGO_BACKGROUND} />
      {LOGO_FACETS.map(({ corners, colour }) => (
        <polygon key={colour} points={corners.join(" ")} fill={colour} />
      ))}
    </svg>
  );
}
