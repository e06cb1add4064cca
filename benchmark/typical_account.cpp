#include "account/assumptions.h"
#include "account/fields.h"
#include "benchmark/ranking.h"
#include "benchmark/usual.h"

namespace shardwise {

Account typical_account(int generation, StarStep stars) {
  Account account;
  const auto state = [&](FieldId id, const FieldValue& value) { record(account, {id, value}, {Origin::Typed, ""}); };
  state(field::kGeneration, generation);
  const Holdings usual = usual_holdings(generation, stars);
  for (const auto& [id, hero] : usual.heroes) {
    state(field::stars(id), stars);
    if (hero_of(id).widget) state(field::widget(id), hero.widget);
  }
  assume_the_rest(account);
  return account;
}

}  // namespace shardwise
