import type { ComponentChildren } from "preact";
import { BonusesDrawing, ComparisonDrawing, ListDrawing, RosterDrawing } from "../ui/drawings";
import { Fold } from "../ui/layout";

function Shot({ drawing, title, children }: { drawing: ComponentChildren; title: string; children: string }) {
  return (
    <li class="card stack tight">
      {drawing}
      <h3>{title}</h3>
      <p class="soft">{children}</p>
    </li>
  );
}

export function ScreenshotGuide() {
  return (
    <>
      <ul class="shots">
        <Shot drawing={<RosterDrawing />} title="Your heroes">
          Open Heroes. Scroll and capture until every card has been in view.
        </Shot>
        <Shot drawing={<BonusesDrawing />} title="A battle report">
          In Mail, open your own fight with a player. Capture Stat Bonuses, at its foot.
        </Shot>
      </ul>
      <div class="list">
        <Fold title="For sharper advice" detail="Two more screens that help">
          <ul class="shots">
            <Shot drawing={<ComparisonDrawing />} title="Hero Comparison">
              Further up in the same report. It shows who led, with their widgets and gear.
            </Shot>
            <Shot drawing={<ListDrawing />} title="Special Bonuses">
              Tap the ! beside Stat Bonuses. It shows the buffs that were running.
            </Shot>
          </ul>
          <p class="soft">
            Use the phone’s own screenshots: a chat app shrinks them. Pen marks and popups hide what they cover.
          </p>
        </Fold>
      </div>
    </>
  );
}
