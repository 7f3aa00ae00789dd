#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

/// How many loads of each operand a thread has in flight.
constexpr int kBatch = 2;

/// Whether an op has so much code that a copy for each element of a pack is not worth having.
template <class T>
constexpr bool is_long(ElementOp op) {
  using enum ElementOp;
  if (op == kPow || op == kMod || op == kFloorDiv || op == kFloorMod) return true;
  if (std::is_integral_v<T>) return op == kDivide || op == kReverseDivide || op == kReciprocal;
  const bool is_common = op == kSqrt || op == kRsqrt || op == kExp || op == kLog || op == kTanh ||
                         op == kSigmoid || op == kSwish || op == kGelu;
  return needs_floating(op) && !(is_common && sizeof(T) == 4);
}

template <ElementOp kOp, class T>
__device__ __attribute__((noinline)) T call(T x, T y) {
  return math::apply<kOp>(x, y, 0);
}

/// The ops that one kernel holds.
enum class Ops { kAll, kArithmetic, kTests, kCopy };

template <Ops kOps, class Values>
SD_DEVICE void apply(const MapArguments& a, Values& x, const Values& y) {
  using T = typename Values::value_type;
  constexpr auto kFirst = kOps == Ops::kTests ? ElementOp::kEqual : ElementOp::kAdd;
  constexpr auto kLast = kOps == Ops::kTests ? ElementOp::kNot : ElementOp::kGelu;
  with_constant<kFirst, kLast>(a.op, [&](auto op) {
    constexpr ElementOp kOp = decltype(op)::value;
    if constexpr (!(needs_floating(kOp) && std::is_integral_v<T>) &&
                  !(yields_bool(kOp) && kOps == Ops::kArithmetic)) {
      SD_UNROLL
      for (std::size_t i = 0; i < std::tuple_size_v<Values>; ++i) {
        if constexpr (is_long<T>(kOp)) {
          x[i] = call<kOp>(x[i], y[i]);
        } else {
          x[i] = convert<T>(math::apply<kOp>(x[i], y[i], a.tolerance));
        }
      }
    }
  });
}

template <class In, class Out, Ops kOps>
SD_KERNEL map_kernel(const __grid_constant__ MapArguments a) {
  struct Pending {
    typename In::Raw x, y;
    Index target;
  };
  for (Index first = Index{blockIdx.x} * kBlock * kBatch + threadIdx.x; first < a.walk.length;
       first += thread_count() * kBatch) {
    Pending batch[kBatch] = {};
    int count = 0;
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      const Index position = first + Index{i} * kBlock;
      if (position >= a.walk.length) break;
      const Offsets at = a.walk.at(position);
      batch[i].target = at[0];
      batch[i].x = In::fetch(a.x, at[1]);
      if (kOps != Ops::kCopy && a.reads_y) batch[i].y = In::fetch(a.y, at[2]);
      ++count;
    }
    SD_KEEP_LOOP
    for (; count > 0; --count, shift_down(batch)) {
      auto values = In::decode(a.x, batch[0].x);
      if constexpr (kOps != Ops::kCopy) {
        const auto others = a.reads_y ? In::decode(a.y, batch[0].y) : values;
        apply<kOps>(a, values, others);
      }
      Out::write(a.z, batch[0].target, values);
    }
  }
}

template <class In, class Out, Ops kOps>
void run(const MapArguments& arguments) {
  launch(map_kernel<In, Out, kOps>, divide_rounding_up(arguments.walk.length, kBatch), arguments);
}

template <class From, class To>
void run_packed(const MapArguments& arguments) {
  constexpr int kWidth = kPackBytes / std::max(sizeof(From), sizeof(To));
  using In = Packs<From, kWidth>;
  using Out = Packs<To, kWidth>;
  constexpr bool kAnyInteger = std::is_integral_v<From> || std::is_integral_v<To>;
  if constexpr (std::is_same_v<To, Bool>) {
    run<In, Out, Ops::kTests>(arguments);
  } else if constexpr (std::is_same_v<From, To>) {
    run<In, Out, Ops::kArithmetic>(arguments);
  } else if constexpr (!kAnyInteger && (std::is_same_v<From, float> || std::is_same_v<To, float>)) {
    run<In, Out, Ops::kCopy>(arguments);
  }
}

}  // namespace

void launch_map(const MapArguments& arguments, DataType compute, Packing packing) {
  if (!packing) {
    return with_compute_type(
        compute, [&]<class T>(T) { run<Singles<T>, Singles<T>, Ops::kAll>(arguments); });
  }
  with_element_type(*packing, [&]<class From>(From) {
    if constexpr (sizeof(From) > 1) {
      with_element_type(arguments.z.type, [&]<class To>(To) { run_packed<From, To>(arguments); });
    }
  });
}

}  // namespace sd::internal::cuda
