#pragma once

#include <span>
#include <string>
#include <vector>

#include "account/settings.h"

// Stars, widgets, gear and charms that a player has paid for.
namespace shardwise {

struct Bought {
  FieldId field;
  FieldValue from;  // true for a hero who was locked
  FieldValue to;
};

// What was taken from one stock.
struct Payment {
  FieldId stock;
  int before = 0;
  int cost = 0;  // it may be more than there was, if the stock was out of date
};

struct Receipt {
  std::vector<Bought> bought;
  std::vector<Payment> payments;  // only from stocks that are known
  std::vector<Assignment> left;   // of those
};

// Raises each value and takes its cost off the stocks, a hero's own shards first. Throws InputError for what is no
// purchase, or has no known cost.
Receipt buy(Account& account, std::span<const TypedValue> values, const std::string& file);

// Raises the values that are still lower than these, for nothing. A later screenshot may show them higher already.
void keep_up_with(Account& account, std::span<const TypedValue> bought, const std::string& file);

}  // namespace shardwise
