// Our own sketches of the game's screens: enough to recognise each one, with none of the game's art.
import type { ComponentChildren } from "preact";

const [GOLD, PURPLE, BLUE, PAPER, LINE] = ["#eda53a", "#a57ad9", "#5f9be0", "#f3e6cb", "#c9b48c"];

function Phone({ children }: { children: ComponentChildren }) {
  return (
    <svg class="drawing" viewBox="0 0 100 124" aria-hidden="true">
      <rect x="11" y="1" width="78" height="122" rx="11" fill="#39342d" />
      <rect x="14" y="4" width="72" height="116" rx="8" fill={PAPER} />
      <path d="M14 19v-7a8 8 0 0 1 8-8h56a8 8 0 0 1 8 8v7z" fill="#7d5f41" />
      <path d="M23 9l-3 3 3 3M29 12h20" fill="none" stroke={PAPER} stroke-width="2" stroke-linecap="round" />
      {children}
    </svg>
  );
}

function Card({ x, y, colour, stars }: { x: number; y: number; colour: string; stars: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect width="20" height="29" rx="3" fill={colour} />
      <path d="M10 5a4.5 4.5 0 1 0 .01 0zM3 22c0-9 14-9 14 0z" fill="#fff" opacity=".7" />
      <path d="M0 22h20v4a3 3 0 0 1-3 3H3a3 3 0 0 1-3-3z" opacity=".45" />
      {[0, 1, 2, 3, 4].map((star) => (
        <circle key={star} cx={3.2 + star * 3.4} cy="25.5" r="1.3" fill={star < stars ? "#ffe27a" : "#fff4"} />
      ))}
    </g>
  );
}

function Rows({ from, count, sides }: { from: number; count: number; sides: [string, string] }) {
  return Array.from({ length: count }, (_, row) => (
    <g key={row} transform={`translate(0 ${from + row * 8.5})`} stroke-width="3" stroke-linecap="round">
      <path d="M20 0h11" stroke={sides[row % 3 === 1 ? 1 : 0]} />
      <path d="M39 0h22" stroke={LINE} />
      <path d="M69 0h11" stroke={sides[row % 3 === 1 ? 0 : 1]} />
    </g>
  ));
}

export const RosterDrawing = () => (
  <Phone>
    {[GOLD, GOLD, GOLD, GOLD, PURPLE, PURPLE, PURPLE, BLUE, BLUE].map((colour, card) => (
      <Card
        key={card}
        x={17.5 + (card % 3) * 22.5}
        y={23 + Math.floor(card / 3) * 31.5}
        colour={colour}
        stars={2 + ((card * 2) % 4)}
      />
    ))}
  </Phone>
);

export const BonusesDrawing = () => (
  <Phone>
    {[18, 28, 38, 53.5, 63.5, 73.5].map((x, tile) => (
      <rect key={x} x={x} y="24" width="8.5" height="11" rx="2" fill={tile < 3 ? BLUE : "#d9776a"} />
    ))}
    <rect x="18" y="39" width="64" height="7" rx="2" fill={LINE} />
    <Rows from={53} count={8} sides={["#3da35d", "#d65445"]} />
  </Phone>
);

export const ComparisonDrawing = () => (
  <Phone>
    {[0, 1, 2].map((row) => (
      <g key={row}>
        <Card x={18} y={23 + row * 31.5} colour={GOLD} stars={4} />
        <path d={`M45 ${33 + row * 31.5}l10 10m0-10l-10 10`} stroke={LINE} stroke-width="2.5" stroke-linecap="round" />
        <Card x={62} y={23 + row * 31.5} colour={row === 2 ? PURPLE : GOLD} stars={3} />
      </g>
    ))}
  </Phone>
);

export const ListDrawing = () => (
  <Phone>
    <rect x="18" y="24" width="64" height="7" rx="2" fill={LINE} />
    <Rows from={38} count={10} sides={["#8a7555", "#8a7555"]} />
  </Phone>
);
