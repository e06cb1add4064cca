// A reading is stored as one flat JSON list of its members' values, in the order of ocr/members.h.
#include "ocr/reading_bytes.h"

#include <limits>
#include <utility>

#include "ocr/members.h"
#include "support/input_error.h"
#include "support/json_input.h"
#include "support/json_output.h"

namespace shardwise::ocr {
namespace {

constexpr int kFormat = 1;
constexpr int kLongestList = 100'000;

class Writer {
 public:
  template <class T>
  void leaf(T& value) {
    if constexpr (std::same_as<T, HeroId>) {
      list_.push(hero_of(value).key);
    } else {
      list_.push(value);
    }
  }
  int choice(std::size_t chosen, int /*most*/) {
    list_.push(chosen);
    return static_cast<int>(chosen);
  }
  std::string bytes() const { return list_.line(); }

 private:
  Json list_ = Json::array();
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : list_(JsonInput::parse(bytes, "reading").items()) {}

  template <class T>
  void leaf(T& value) {
    if constexpr (std::same_as<T, HeroId>) {
      value = hero_named(next().text()).id;
    } else if constexpr (NamedEnum<T>) {
      value = next().choice<T>();
    } else if constexpr (std::same_as<T, bool>) {
      value = next().boolean();
    } else if constexpr (std::integral<T>) {
      value = static_cast<T>(next().count(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    } else if constexpr (std::floating_point<T>) {
      value = next().number();
    } else {
      value = next().text();
    }
  }
  int choice(std::size_t /*chosen*/, int most) { return next().integer(0, most); }
  bool is_finished() const { return used_ == list_.size(); }

 private:
  const JsonInput& next() {
    if (is_finished()) throw InputError("the reading ends early");
    return list_[used_++];
  }

  std::vector<JsonInput> list_;
  std::size_t used_ = 0;
};

template <class... Types>
void hold(std::variant<Types...>& variant, std::size_t index) {
  std::size_t place = 0;
  if (variant.index() != index) ((place++ == index ? void(variant.template emplace<Types>()) : void()), ...);
}

// Both ways at once: a Writer takes each value and leaves it as it is, and a Reader replaces it.
template <class Archive, class T>
void transfer(Archive& archive, T& item) {
  const auto each = [&](auto&... parts) { (transfer(archive, parts), ...); };
  if constexpr (std::same_as<T, Reading>) {
    each(item.screens, item.doubt, item.error, item.taken_at);
  } else if constexpr (IsSeen<T>) {
    each(item.content);
    if (item.is_shown()) each(item.box, item.is_implied);
  } else if constexpr (std::same_as<T, Box>) {
    each(item.x, item.y, item.width, item.height);
  } else if constexpr (std::same_as<T, TroopRange>) {
    each(item.least, item.most);
  } else if constexpr (std::same_as<T, Percent>) {
    each(item.points);
  } else if constexpr (HasMembers<T>) {
    members(item, [&](KeyPart /*part*/, auto& member) { each(member); });
  } else if constexpr (IsVariant<T>) {
    hold(item, archive.choice(item.index(), std::variant_size_v<T> - 1));
    std::visit(each, item);
  } else if constexpr (IsOptional<T>) {
    if (archive.choice(item.has_value(), 1) == 1) each(item ? *item : item.emplace());
  } else if constexpr (std::ranges::range<T> && !std::same_as<T, std::string>) {
    if constexpr (requires { item.resize(0); }) item.resize(archive.choice(item.size(), kLongestList));
    for (auto& member : item) each(member);
  } else if constexpr (requires { item.value; }) {
    each(item.value);
  } else {
    archive.leaf(item);
  }
}

}  // namespace

std::string bytes_of(const Reading& reading) {
  Writer writer;
  writer.choice(kFormat, kFormat);
  Reading copy = reading;
  transfer(writer, copy);
  return writer.bytes();
}

std::optional<Reading> reading_from_bytes(std::string_view bytes) try {
  Reader reader(bytes);
  if (reader.choice(kFormat, kFormat) != kFormat) return std::nullopt;
  Reading reading;
  transfer(reader, reading);
  return reader.is_finished() ? std::optional(std::move(reading)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace shardwise::ocr
