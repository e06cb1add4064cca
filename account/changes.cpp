#include "account/changes.h"

#include "account/fields.h"

namespace shardwise {
namespace {

std::string described(const Account& account, const Field& field) {
  const auto text = field.get(account);
  const std::string lock = field.key.substr(0, field.key.rfind('.') + 1).append(name_of(HeroPart::Locked));
  if (!text) return account.knows(lock) ? "not recruited" : "not seen";
  return field.show(*text) + (account.knows(field.key) ? "" : " (assumed)");
}

bool has_a_file(const Account& account, const Field& field) {
  const auto found = account.provenance.find(field.key);
  return found != account.provenance.end() && !found->second.file.empty();
}

}  // namespace

std::vector<Change> changes_between(const Account& before, const Account& after) {
  std::vector<Change> changes;
  for (const Field& field : account_fields()) {
    if (!has_a_file(before, field) && !has_a_file(after, field)) continue;
    // A hero who was recruited shows as new stars.
    if (field.key.ends_with(name_of(HeroPart::Locked)) && !field.get(after)) continue;
    const bool appears_or_goes = !field.get(before) || !field.get(after);
    if (appears_or_goes && !before.knows(field.key) && !after.knows(field.key)) continue;
    Change change{field.key, field.label, described(before, field), described(after, field)};
    if (change.before != change.after) changes.push_back(std::move(change));
  }
  return changes;
}

}  // namespace shardwise
