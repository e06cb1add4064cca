#include "ocr/tables/layout.h"

#include <stdexcept>

#include "support/embedded.h"
#include "support/json_input.h"

namespace shardwise::ocr {
namespace {

template <class Map>
const auto& entry_of(const Map& entries, std::string_view name) {
  const auto found = entries.find(name);
  if (found == entries.end()) throw std::logic_error("tables/layouts.json lacks " + std::string(name));
  return found->second;
}

}  // namespace

const Layout& Layout::of(std::string_view name) {
  static const auto layouts = [] {
    std::map<std::string, Layout, std::less<>> all;
    for (const JsonInput& layout : JsonInput::parse(ocr_data()["tables/layouts.json"], "layouts.json").members()) {
      if (layout.is_string()) continue;
      for (const JsonInput& measure : layout.members()) {
        if (measure.is_string()) continue;
        for (const JsonInput& number : measure.is_array() ? measure.items() : std::vector{measure}) {
          all[layout.key()].measures_[measure.key()].push_back(static_cast<float>(number.number()));
        }
      }
    }
    return all;
  }();
  return entry_of(layouts, name);
}

const std::vector<float>& Layout::numbers(std::string_view name) const { return entry_of(measures_, name); }

cv::Rect2f Placed::operator[](std::string_view region) const {
  const std::vector<float>& numbers = layout->numbers(region);
  return centred_at(point(region), cv::Size2f(numbers.at(2), numbers.at(3)) * page_width);
}

}  // namespace shardwise::ocr
