// A number that holds one value for each of many fights. A kernel includes this once for each vector target.

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A round is one long chain of dependent steps, so four vectors are in flight to keep the processor busy.
template <class Part>
struct InFlight {
  static constexpr std::size_t kParts = 4;
  Part a, b, c, d;
};

template <class Result, class Operation, class... Operands>
Result each_part(Operation operation, const Operands&... operands) {
  return Result(
      {operation(operands.a...), operation(operands.b...), operation(operands.c...), operation(operands.d...)});
}

template <class T>
struct Lanes : InFlight<hn::Vec<hn::ScalableTag<T>>> {
  using Tag = hn::ScalableTag<T>;
  using Parts = InFlight<hn::Vec<Tag>>;
  static constexpr std::size_t kPerVector = hn::MaxLanes(Tag{});
  static constexpr std::size_t kCount = Parts::kParts * kPerVector;

  Lanes() : Lanes(0.0) {}
  Lanes(double value) : Lanes(hn::Set(Tag{}, static_cast<T>(value))) {}
  explicit Lanes(hn::Vec<Tag> part) : Parts{part, part, part, part} {}
  explicit Lanes(const Parts& parts) : Parts(parts) {}

  // These read and write kCount values.
  static Lanes load(const T* from) {
    return Lanes({hn::LoadU(Tag{}, from), hn::LoadU(Tag{}, from + kPerVector), hn::LoadU(Tag{}, from + 2 * kPerVector),
                  hn::LoadU(Tag{}, from + 3 * kPerVector)});
  }
  void store(T* to) const {
    hn::StoreU(this->a, Tag{}, to);
    hn::StoreU(this->b, Tag{}, to + kPerVector);
    hn::StoreU(this->c, Tag{}, to + 2 * kPerVector);
    hn::StoreU(this->d, Tag{}, to + 3 * kPerVector);
  }
};

// A yes or no for each lane.
template <class T>
struct Flags : InFlight<hn::Mask<hn::ScalableTag<T>>> {
  using Parts = InFlight<hn::Mask<hn::ScalableTag<T>>>;
  explicit Flags(const Parts& parts) : Parts(parts) {}
};

template <class T>
Lanes<T> operator+(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Add(part...); }, x, y);
}
template <class T>
Lanes<T> operator-(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Sub(part...); }, x, y);
}
template <class T>
Lanes<T> operator*(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Mul(part...); }, x, y);
}
template <class T>
Lanes<T> operator/(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Div(part...); }, x, y);
}
template <class T>
Lanes<T> min(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Min(part...); }, x, y);
}
template <class T>
Lanes<T> max(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Max(part...); }, x, y);
}
template <class T>
Lanes<T> sqrt(const Lanes<T>& x) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Sqrt(part...); }, x);
}
template <class T>
Lanes<T> ceil(const Lanes<T>& x) {
  return each_part<Lanes<T>>([](auto... part) { return hn::Ceil(part...); }, x);
}

template <class T>
Flags<T> operator>(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Flags<T>>([](auto... part) { return hn::Gt(part...); }, x, y);
}
template <class T>
Flags<T> operator==(const Lanes<T>& x, const Lanes<T>& y) {
  return each_part<Flags<T>>([](auto... part) { return hn::Eq(part...); }, x, y);
}
template <class T>
Lanes<T> select(const Flags<T>& flags, const Lanes<T>& yes, const Lanes<T>& no) {
  return each_part<Lanes<T>>([](auto... part) { return hn::IfThenElse(part...); }, flags, yes, no);
}
// Zero in the other lanes.
template <class T>
Lanes<T> only_where(const Flags<T>& flags, const Lanes<T>& value) {
  return each_part<Lanes<T>>([](auto... part) { return hn::IfThenElseZero(part...); }, flags, value);
}
template <class T>
bool any(const Flags<T>& flags) {
  return !hn::AllFalse(hn::ScalableTag<T>{}, hn::Or(hn::Or(flags.a, flags.b), hn::Or(flags.c, flags.d)));
}

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
