#include "report/upgrades/receipt_words.h"

#include <algorithm>

#include "account/notation.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {

Words receipt_words(const Receipt& receipt, Percent gain, bool is_in_folder) {
  constexpr Percent kNoGain{0.005};
  std::vector<std::string> purchases;
  purchases.reserve(receipt.bought.size());
  for (const Bought& bought : receipt.bought) {
    purchases.push_back(say("bought.purchase", Json::object({{"label", label_of(bought.field)},
                                                             {"from", shown_text(bought.field, bought.from)},
                                                             {"to", shown_text(bought.field, bought.to)}})));
  }
  Words words{.headline = say(gain < kNoGain ? "bought.no_gain" : "bought.headline",
                              Json::object({{"purchases", listed(purchases)}, {"gain", percent_text(gain)}}))};
  for (const Payment& payment : receipt.payments) {
    words.lines.push_back(say(payment.cost > payment.before ? "bought.short" : "bought.left",
                              Json::object({{"label", label_of(payment.stock)},
                                            {"before", grouped(payment.before)},
                                            {"cost", grouped(payment.cost)},
                                            {"after", grouped(payment.before - payment.cost)}})));
  }
  const auto is_unseen = [](const Bought& bought) {
    return bought.field.kind == FieldKind::Governor || bought.field.kind == FieldKind::Charm;
  };
  if (is_in_folder && std::ranges::any_of(receipt.bought, is_unseen)) words.lines.push_back(say("bought.new_report"));
  return words;
}

}  // namespace shardwise
