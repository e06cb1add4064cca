import { type ByClass, CLASSES } from "../core/documents";
import { useSession } from "../store/session";
import { whole } from "./answer";

/** A march's troops by class, in per cent. */
export function Split({ of }: { of: ByClass<number> }) {
  const { classes } = useSession().catalogue;
  return (
    <div class="stack tight">
      <div class="split">
        {CLASSES.filter((line) => of[line] > 0).map((line) => (
          <span key={line} class={`of-${line}`} style={{ flex: of[line] }} />
        ))}
      </div>
      <p class="split-key">
        {CLASSES.map((line) => (
          <span key={line}>
            <i class={`of-${line}`} />
            <strong>{whole(of[line])}%</strong> {classes[line]}
          </span>
        ))}
      </p>
    </div>
  );
}
