// The kernels that value and index reductions share. An Accumulator says what they differ in: its
// `State`, the folds from `kFirstFold` to `kLastFold`, and how to `start`, `take` a term, `merge`
// and `finish`.
//
// No atomics are used, so a result depends only on the layout and on the size of the GPU.
#pragma once

#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {

/// Folds a pack into one state, or each of its elements into its own.
template <class Accumulator, Fold kFold, class Values, int kStates>
SD_DEVICE void take_terms(const ReduceArguments& a, const Values& x, const Values& y,
                          Index position, typename Accumulator::State (&states)[kStates]) {
  using T = typename Values::value_type;
  constexpr int kWidth = std::tuple_size_v<Values>;
  SD_UNROLL
  for (int i = 0; i < kWidth; ++i) {
    const T term = math::term<kFold>(x[i], y[i], a.reduction.tolerance);
    Accumulator::take(kFold, states[i % kStates], term,
                      kStates == 1 ? position * kWidth + i : position);
  }
}

template <class Accumulator, class Values, int kStates>
SD_DEVICE void take_pack(const ReduceArguments& a, const Values& x, const Values& y, Index position,
                         typename Accumulator::State (&states)[kStates]) {
  with_constant<Accumulator::kFirstFold, Accumulator::kLastFold>(a.reduction.fold, [&](auto fold) {
    take_terms<Accumulator, decltype(fold)::value>(a, x, y, position, states);
  });
}

/// As `take_part`, for terms that are evenly spaced. Nothing is chosen inside its loops.
template <class Typed, class Accumulator, Fold kFold, int kStates>
SD_DEVICE void take_run(const ReduceArguments& a, const std::byte* origin, Index position,
                        Index step, typename Accumulator::State (&states)[kStates]) {
  // Narrow loads need to be many, for enough bytes to be on their way.
  constexpr int kBatch = Typed::kWidth == 1 ? 16 : 4;
  const std::byte* next = origin + position * a.folded.outermost_steps[0];
  const Index hop = step * a.folded.outermost_steps[0];
  const auto take = [&](const typename Typed::Raw& raw) {
    const auto x = Typed::unpack(raw);
    take_terms<Accumulator, kFold>(a, x, x, position, states);
    position += step;
  };
  SD_KEEP_LOOP
  while (position < a.folded.length - (kBatch - 1) * step) {
    typename Typed::Raw batch[kBatch];
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) batch[i] = Typed::read(next + i * hop);
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) take(batch[i]);
    next += kBatch * hop;
  }
  SD_KEEP_LOOP
  for (; position < a.folded.length; next += hop) take(Typed::read(next));
}

/// Whether `take_run` has done the work. It exists for the usual types and folds alone, since each
/// pair is a copy of its code.
template <class Access, class Accumulator, int kStates>
SD_DEVICE bool took_run(const ReduceArguments& a, const Offsets& origin, Index first, Index step,
                        typename Accumulator::State (&states)[kStates]) {
  const Fold fold = a.reduction.fold;
  if (a.folded.near_count != 0 || a.x.repeats || a.x.data == nullptr ||
      (fold != Fold::kSum && fold != Fold::kMax && fold != Fold::kMin)) {
    return false;
  }
  return Access::with_known_type(a.x.type, [&](auto typed) {
    using Typed = decltype(typed);
    const std::byte* x = a.x.data + origin[0];
    if constexpr (Accumulator::kFirstFold == Fold::kSum) {
      if (fold == Fold::kSum) take_run<Typed, Accumulator, Fold::kSum>(a, x, first, step, states);
    }
    if (fold == Fold::kMax) take_run<Typed, Accumulator, Fold::kMax>(a, x, first, step, states);
    if (fold == Fold::kMin) take_run<Typed, Accumulator, Fold::kMin>(a, x, first, step, states);
  });
}

/// Folds every `step`th position of one result's terms, or of a pack of results'.
template <class Access, class Accumulator, int kStates>
SD_DEVICE void take_part(const ReduceArguments& a, const Offsets& origin, Index first, Index step,
                         typename Accumulator::State (&states)[kStates]) {
  if constexpr (std::is_same_v<typename Access::Value, float>) {
    if (took_run<Access, Accumulator>(a, origin, first, step, states)) return;
  }
  constexpr int kBatch = 4;
  struct Pending {
    typename Access::Raw x, y;
  };
  const bool reads_y = is_binary(Accumulator::kLastFold) && is_binary(a.reduction.fold);
  for (Index position = first; position < a.folded.length;) {
    Pending batch[kBatch] = {};
    int count = 0;
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      if (position + i * step >= a.folded.length) break;
      const Offsets at = a.folded.at(position + i * step);
      batch[i].x = Access::fetch(a.x, origin[0] + at[0]);
      if (reads_y) batch[i].y = Access::fetch(a.y, origin[1] + at[1]);
      ++count;
    }
    SD_KEEP_LOOP
    for (; count > 0; --count, position += step, shift_down(batch)) {
      const auto x = Access::decode(a.x, batch[0].x);
      take_pack<Accumulator>(a, x, reads_y ? Access::decode(a.y, batch[0].y) : x, position, states);
    }
  }
}

template <class State>
SD_DEVICE State& partial(const ReduceArguments& a, Index results, Index result, Index part) {
  static_assert(sizeof(State) <= kPartialBytes);
  return reinterpret_cast<State*>(a.partials)[part * results + result];
}

template <class Accumulator>
SD_DEVICE auto merge_lanes(const ReduceArguments& a, typename Accumulator::State state) {
  return combine_lanes(state, a.lanes, [&](auto first, auto second) {
    return Accumulator::merge(a.reduction.fold, first, second);
  });
}

/// For terms that lie close together: a group of threads reads along one part of one result.
template <class Access, class Accumulator>
SD_KERNEL fold_along_kernel(const __grid_constant__ ReduceArguments a) {
  using State = typename Accumulator::State;
  using Single = Singles<typename Access::Value>;
  for_each_group(a.kept.length * a.parts, a.lanes, [&](Index task, int lane, bool active) {
    const Index result = a.parts == 1 ? task : task / a.parts;
    const Index part = task - result * a.parts;
    const Offsets origin = a.kept.at(result);
    State state[1] = {Accumulator::start(a.reduction.fold)};
    if (active)
      take_part<Access, Accumulator>(a, origin, part * a.lanes + lane, a.parts * a.lanes, state);
    if (Access::kWidth > 1 && active && part == 0) {
      SD_KEEP_LOOP
      for (int i = lane; i < a.tail; i += a.lanes) {
        const Index position = a.folded.length * Access::kWidth + i;
        const auto read = [&](const Operand& operand, Index start) {
          return Single::decode(
              operand,
              Single::fetch(operand, start + (operand.repeats ? 0 : position * operand.size)));
        };
        take_pack<Accumulator>(a, read(a.x, origin[0]), read(a.y, origin[1]), position, state);
      }
    }
    const State total = merge_lanes<Accumulator>(a, state[0]);
    if (!active || lane != 0) return;
    if (a.parts == 1) {
      Accumulator::finish(a, origin[2], total);
    } else {
      partial<State>(a, a.kept.length, result, part) = total;
    }
  });
}

struct PackedResults : ReduceArguments {
  /// From one result of a pack to the next.
  Index z_step;
};

/// For results whose terms lie side by side: a thread reads down one part of one pack of them.
template <class Access, class Accumulator>
__global__ void __launch_bounds__(kBlock, kFoldDownBlocks)
    fold_down_kernel(const __grid_constant__ PackedResults a) {
  using State = typename Accumulator::State;
  constexpr int kWidth = Access::kWidth;
  for (Index task = thread_number(); task < a.kept.length * a.parts; task += thread_count()) {
    const Index part = a.parts == 1 ? 0 : task / a.kept.length;
    const Index pack = task - part * a.kept.length;
    const Offsets origin = a.kept.at(pack);
    State states[kWidth];
    SD_UNROLL
    for (State& state : states) state = Accumulator::start(a.reduction.fold);
    take_part<Access, Accumulator>(a, origin, part, a.parts, states);
    SD_KEEP_LOOP
    for (int i = 0; i < kWidth; ++i, shift_down(states)) {
      if (a.parts == 1) {
        Accumulator::finish(a, origin[2] + i * a.z_step, states[0]);
      } else {
        partial<State>(a, a.kept.length * kWidth, pack * kWidth + i, part) = states[0];
      }
    }
  }
}

struct PartialResults : PackedResults {
  /// How many results a position of `kept` stands for.
  int width;
};

template <class Accumulator>
SD_KERNEL merge_parts_kernel(const __grid_constant__ PartialResults a) {
  using State = typename Accumulator::State;
  const Index results = a.kept.length * a.width;
  for_each_group(results, a.lanes, [&](Index result, int lane, bool active) {
    State state = Accumulator::start(a.reduction.fold);
    for (Index part = lane; active && part < a.parts; part += a.lanes)
      state = Accumulator::merge(a.reduction.fold, state, partial<State>(a, results, result, part));
    state = merge_lanes<Accumulator>(a, state);
    if (active && lane == 0)
      Accumulator::finish(a, a.kept.at(result / a.width)[2] + result % a.width * a.z_step, state);
  });
}

template <template <class> class AccumulatorOf>
void launch_folds(const ReduceArguments& arguments, Packing packing) {
  with_access(arguments.reduction.compute, packing, [&]<class Access>(Access) {
    using Accumulator = AccumulatorOf<typename Access::Value>;
    const Walk& kept = arguments.kept;
    const int width = arguments.lanes == 0 ? Access::kWidth : 1;
    const PackedResults results{
        arguments, (kept.near_count == 0 ? kept.outermost_steps : kept.near[0].steps)[2] / width};
    const Index tasks = kept.length * arguments.parts;
    if (arguments.lanes == 0) {
      launch(fold_down_kernel<Access, Accumulator>, tasks, results);
    } else {
      launch(fold_along_kernel<Access, Accumulator>, tasks * arguments.lanes, arguments);
    }
    if (arguments.parts == 1) return;
    constexpr Index kPartsPerLane = 8;
    PartialResults partials{results, width};
    partials.lanes = lanes_for(arguments.parts, kPartsPerLane);
    launch(merge_parts_kernel<Accumulator>, kept.length * width * partials.lanes, partials);
  });
}

}  // namespace sd::internal::cuda
