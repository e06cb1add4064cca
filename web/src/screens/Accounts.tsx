import { accounts, edit, open, remove } from "../store/accounts";
import type { Account } from "../store/database";
import { exportAccount } from "../store/edits";
import { Icon } from "../ui/Icon";
import { TextField } from "../ui/inputs";
import { Labelled, MenuItem, Sheet } from "../ui/layout";
import { closeSheet, go, openSheet } from "../ui/route";
import { attempt } from "../ui/toast";

export function AccountsSheet({ account }: { account: Account }) {
  return (
    <Sheet title="Accounts">
      <ul class="list">
        {accounts.value.map(({ id, name }) => (
          <li key={id}>
            <button
              class="item"
              aria-current={id === account.id}
              onClick={() => {
                closeSheet();
                open(id);
              }}
            >
              <Labelled title={<span translate={false}>{name}</span>} />
              {id === account.id && <span class="tag good">Open</span>}
            </button>
          </li>
        ))}
        <MenuItem
          icon="add"
          title="Add an account"
          detail="A farm, an ally, or a saved file"
          action={() => go("new")}
        />
      </ul>
      <div class="card stack">
        <TextField
          label="Name of this account"
          value={account.name}
          onChange={(name) => name && attempt(edit(account.id, () => ({ name })))}
        />
        <p class="soft">
          Accounts are kept in this browser only, and a browser may clear them. The account file is your backup, and
          opens on any device.
        </p>
        <div class="stack">
          <button class="button" onClick={() => attempt(exportAccount(account.id))}>
            <Icon name="save" size={20} /> Save account file
          </button>
          <button class="button danger" onClick={() => openSheet("delete:")}>
            <Icon name="remove" size={20} /> Delete
          </button>
        </div>
      </div>
    </Sheet>
  );
}

export function DeleteSheet({ account }: { account: Account }) {
  return (
    <Sheet title={`Delete “${account.name}”?`}>
      <p>
        Its screenshots and everything that you typed are removed from Shardwise on this device. This cannot be undone.
      </p>
      <div class="pair">
        <button class="button" onClick={closeSheet}>
          Keep it
        </button>
        <button
          class="button danger"
          onClick={() => {
            go("");
            attempt(remove(account.id));
          }}
        >
          Delete for good
        </button>
      </div>
    </Sheet>
  );
}
