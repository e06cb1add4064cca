// A number that holds one value for each of many fights. A kernel includes this once for each vector target.

// GCC takes minutes over a flattened kernel that it must instrument, or whose vectors are emulated.
#undef SHARDWISE_FLATTEN
#if defined(__SANITIZE_ADDRESS__) || HWY_TARGET == HWY_EMU128
#define SHARDWISE_FLATTEN
#else
#define SHARDWISE_FLATTEN HWY_FLATTEN
#endif

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A round is one long chain of dependent steps, so several vectors are in flight to keep the processor busy.
template <class Part, std::size_t N>
struct InFlight {
  static constexpr std::size_t kParts = N;
  Part parts[N];
};

// The parts that `part_at` gives for each place.
template <class Result, class PartAt>
Result from_parts(PartAt part_at) {
  return [&]<std::size_t... Place>(std::index_sequence<Place...>) {
    return Result(typename Result::Parts{{part_at(Place)...}});
  }(std::make_index_sequence<Result::kParts>{});
}

template <class Result, class Operation, class... Operands>
Result each_part(Operation operation, const Operands&... operands) {
  return from_parts<Result>([&](std::size_t place) { return operation(operands.parts[place]...); });
}

template <class Part, std::size_t N, class Operation>
Part folded_parts(const InFlight<Part, N>& whole, Operation operation) {
  Part result = whole.parts[0];
#pragma GCC unroll 8
  for (std::size_t place = 1; place < N; ++place) result = operation(result, whole.parts[place]);
  return result;
}

template <class T, std::size_t N>
struct Lanes : InFlight<hn::Vec<hn::ScalableTag<T>>, N> {
  using Tag = hn::ScalableTag<T>;
  using Parts = InFlight<hn::Vec<Tag>, N>;
  static constexpr std::size_t kPerVector = hn::MaxLanes(Tag{});
  static constexpr std::size_t kCount = N * kPerVector;

  Lanes() : Lanes(0.0) {}
  Lanes(double value) : Lanes(hn::Set(Tag{}, static_cast<T>(value))) {}
  explicit Lanes(hn::Vec<Tag> part) : Lanes(from_parts<Lanes>([&](std::size_t) { return part; })) {}
  explicit Lanes(const Parts& all) : Parts(all) {}

  // These read and write kCount values.
  static Lanes load(const T* from) {
    return from_parts<Lanes>([&](std::size_t place) { return hn::LoadU(Tag{}, from + place * kPerVector); });
  }
  void store(T* to) const {
    for (std::size_t place = 0; place < N; ++place) hn::StoreU(this->parts[place], Tag{}, to + place * kPerVector);
  }
};

// A yes or no for each lane.
template <class T, std::size_t N>
struct Flags : InFlight<hn::Mask<hn::ScalableTag<T>>, N> {
  using Parts = InFlight<hn::Mask<hn::ScalableTag<T>>, N>;
  explicit Flags(const Parts& all) : Parts(all) {}
};

template <class T, std::size_t N>
Lanes<T, N> operator+(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Add(part...); }, x, y);
}
template <class T, std::size_t N>
Lanes<T, N> operator-(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Sub(part...); }, x, y);
}
template <class T, std::size_t N>
Lanes<T, N> operator*(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Mul(part...); }, x, y);
}
template <class T, std::size_t N>
Lanes<T, N> operator/(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Div(part...); }, x, y);
}
template <class T, std::size_t N>
Lanes<T, N> min(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Min(part...); }, x, y);
}
template <class T, std::size_t N>
Lanes<T, N> max(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Max(part...); }, x, y);
}
template <class T, std::size_t N>
Lanes<T, N> sqrt(const Lanes<T, N>& x) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Sqrt(part...); }, x);
}
template <class T, std::size_t N>
Lanes<T, N> ceil(const Lanes<T, N>& x) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::Ceil(part...); }, x);
}

template <class T, std::size_t N>
Flags<T, N> operator>(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Flags<T, N>>([](auto... part) { return hn::Gt(part...); }, x, y);
}
template <class T, std::size_t N>
Flags<T, N> operator==(const Lanes<T, N>& x, const Lanes<T, N>& y) {
  return each_part<Flags<T, N>>([](auto... part) { return hn::Eq(part...); }, x, y);
}
template <class T, std::size_t N>
Lanes<T, N> select(const Flags<T, N>& flags, const Lanes<T, N>& yes, const Lanes<T, N>& no) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::IfThenElse(part...); }, flags, yes, no);
}
// Zero in the other lanes.
template <class T, std::size_t N>
Lanes<T, N> only_where(const Flags<T, N>& flags, const Lanes<T, N>& value) {
  return each_part<Lanes<T, N>>([](auto... part) { return hn::IfThenElseZero(part...); }, flags, value);
}
template <class T, std::size_t N>
bool any(const Flags<T, N>& flags) {
  return !hn::AllFalse(hn::ScalableTag<T>{}, folded_parts(flags, [](auto... part) { return hn::Or(part...); }));
}

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
