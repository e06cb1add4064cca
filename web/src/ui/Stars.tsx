import { IconButton } from "./layout";

// As the game draws them: five stars of six petals, lit one petal at a time.
const PETALS = 6;
const STARS = 5;
const range = (count: number) => Array.from({ length: count }, (_, index) => index);

export function starsLabel(step: number): string {
  const [stars, petals] = [Math.floor(step / PETALS), step % PETALS];
  return `${stars} ${stars === 1 ? "star" : "stars"}${petals > 0 ? ` + ${petals}` : ""}`;
}

function Star({ lit, added = lit }: { lit: number; added?: number }) {
  return (
    <svg class="star" viewBox="-10 -10 20 20" aria-hidden="true">
      {range(PETALS).map((petal) => (
        <path
          key={petal}
          class={petal < lit ? "lit" : petal < added ? "added" : undefined}
          d="M0-.4-2.9-5.4 0-10 2.9-5.4z"
          transform={`rotate(${-60 * petal})`}
        />
      ))}
    </svg>
  );
}

/** With `to`, the petals that a purchase adds are shown in another colour. */
export function Stars({ step, to = step }: { step: number; to?: number }) {
  return (
    <span
      class="stars"
      role="img"
      aria-label={to === step ? starsLabel(step) : `${starsLabel(step)} to ${starsLabel(to)}`}
    >
      {range(STARS).map((star) => (
        <Star key={star} lit={step - star * PETALS} added={to - star * PETALS} />
      ))}
    </span>
  );
}

export function StarPicker({
  name,
  step,
  onChange,
}: {
  name: string;
  step: number | undefined;
  onChange: (step: number) => void;
}) {
  const now = step ?? 0;
  return (
    <div class="star-picker" role="group" aria-label={name}>
      <IconButton
        icon="less"
        label="One petal less"
        filled
        disabled={step === 0}
        onClick={() => onChange(Math.max(0, now - 1))}
      />
      {range(STARS).map((star) => {
        const whole = (star + 1) * PETALS;
        return (
          <button
            key={star}
            class="whole-star"
            aria-label={starsLabel(whole)}
            aria-pressed={step === whole}
            onClick={() => onChange(whole)}
          >
            <Star lit={now - star * PETALS} />
          </button>
        );
      })}
      <IconButton
        icon="add"
        label="One petal more"
        filled
        disabled={now === STARS * PETALS}
        onClick={() => onChange(now + 1)}
      />
      <output class="soft">{step === undefined ? "Not set" : starsLabel(step)}</output>
    </div>
  );
}
