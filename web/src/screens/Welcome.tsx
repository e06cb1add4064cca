import { ScreenshotGuide } from "../parts/ScreenshotGuide";
import { addFiles, openDemo, startRoster } from "../store/intake";
import { Icon, Logo } from "../ui/Icon";
import { FilePicker } from "../ui/inputs";
import { IconButton, Section, Title } from "../ui/layout";
import { goBack } from "../ui/route";
import { attempt } from "../ui/toast";

export function Welcome({ canLeave }: { canLeave: boolean }) {
  return (
    <main class="welcome">
      <div class="row wide">
        <Logo size={36} />
        <span class="brand grow" translate={false}>
          Shardwise
        </span>
        {canLeave && <IconButton icon="close" label="Back to your account" filled onClick={() => goBack("")} />}
      </div>
      <div class="columns">
        <div>
          <div class="stack">
            <Title text="Which hero should get your shards?" />
            <p>
              Add your KingShot screenshots. Shardwise fights thousands of battles with your own heroes and tells you
              where to spend, and when to save.
            </p>
          </div>
          <div class="stack">
            <FilePicker class="button primary" onFiles={(files) => attempt(addFiles(files, true))}>
              <Icon name="picture" /> Choose screenshots
            </FilePicker>
            <div class="pair">
              <button class="button" onClick={() => attempt(openDemo())}>
                Try the demo
              </button>
              <button class="button" onClick={() => attempt(startRoster())}>
                Tap in heroes
              </button>
            </div>
            <p class="row soft">
              <Icon name="lock" size={20} /> Free, with no sign-up. Your pictures never leave this device.
            </p>
          </div>
        </div>
        <div>
          <Section title="Two screens are enough">
            <ScreenshotGuide />
          </Section>
        </div>
      </div>
      <p class="soft">
        You can also drop or paste pictures here, or choose a saved account file. Shardwise is a fan’s tool, not
        endorsed by KingShot’s publisher.
      </p>
    </main>
  );
}
