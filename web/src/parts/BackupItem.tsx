import { exportAccount } from "../store/edits";
import { useSession } from "../store/session";
import { MenuItem } from "../ui/layout";
import { attempt } from "../ui/toast";

export function BackupItem() {
  const { account } = useSession();
  return (
    <MenuItem
      icon="save"
      title="Save a backup"
      detail="A browser may clear what it keeps"
      action={() => attempt(exportAccount(account.id))}
    />
  );
}
