#pragma once

#include <array>
#include <cstddef>

namespace shardwise {

// A short list that never allocates. Going past its capacity throws.
template <class T, std::size_t Capacity>
class FixedList {
 public:
  T& push_back(const T& value) { return values_.at(size_++) = value; }
  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T& operator[](std::size_t index) const { return values_[index]; }
  T& back() { return values_.at(size_ - 1); }
  auto* begin(this auto&& self) { return self.values_.data(); }
  auto* end(this auto&& self) { return self.begin() + self.size_; }

 private:
  std::array<T, Capacity> values_{};
  std::size_t size_ = 0;
};

}  // namespace shardwise
