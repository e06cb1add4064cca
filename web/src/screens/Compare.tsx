import { useState } from "preact/hooks";
import { Answered, Details, Headline, Share } from "../parts/answer";
import { accounts } from "../store/accounts";
import { useSession } from "../store/session";
import { asSettings, whatIfs } from "../store/settings";
import { about, useAnswer } from "../store/useAnswer";
import { Select } from "../ui/inputs";
import { Link, Title } from "../ui/layout";
import { openSheet } from "../ui/route";

export function Compare() {
  const { account } = useSession();
  const others = accounts.value.filter(({ id }) => id !== account.id);
  const [otherId, setOtherId] = useState("");
  const other = others.find(({ id }) => id === otherId);
  const supposed = asSettings(whatIfs.value);
  const request = other ? {} : { what_ifs: [], second_what_ifs: supposed };
  const comparison = useAnswer(
    other || supposed.length > 0 ? about(account, "compare", request, { second: other ?? account }) : undefined,
  );
  return (
    <>
      <Title text="Compare" back="more" />
      <div class="card stack">
        <Select
          label={`Compare “${account.name}” with`}
          options={[
            { value: "", label: "Itself, after a what-if" },
            ...others.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={otherId}
          onChange={setOtherId}
        />
        <div class="pair">
          <button class="button" onClick={() => openSheet("what-if:")}>
            Choose a what-if
          </button>
          <Link to="new" class="button">
            Add an account
          </Link>
        </div>
      </div>
      <Answered of={comparison}>
        {({ result: { words } }) => (
          <>
            <Headline words={words} />
            <Details words={words} opened={1} />
            <Share words={words} />
          </>
        )}
      </Answered>
    </>
  );
}
