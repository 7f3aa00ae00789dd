#include <cstdlib>

#include "cuda/launch_context.h"
#include "cuda/loops.h"
#include "cuda/operands.h"

namespace sd::internal::backend {
namespace {

using namespace cuda;

Index last_step(const View& view) { return view.strides.back() * size_of(view.type); }

/// Whether a thread to a row reads best: neighbouring rows lie closer than a row's own elements,
/// and there are enough of them to occupy the GPU.
bool suits_one_lane(const Loops& rows, const View& x) {
  const Index across = std::abs(rows[0].steps[0]);
  return across != 0 && across < std::abs(last_step(x)) &&
         length_of(rows) >= Index{LaunchContext::current().multiprocessors()} * kBlock;
}

using Launch = decltype(&launch_softmax);

/// The caller sets what is particular to its op in `arguments`. `in_strips` may be null.
void run_rows(Launch in_any_layout, Launch in_strips, RowArguments arguments, const View& x,
              const View& z) {
  const Input source(x, Input::Needs::kAddress);
  const Output target(z);
  const Loops rows = loops_of({&x, &z}, 0, x.rank() - 1, LoopNest::Order::kMemory);
  const OwnedWalk walk(rows);
  RowArguments& a = arguments;
  a.rows = static_cast<const Walk&>(walk);
  a.x = source.operand();
  a.z = target.operand();
  a.length = x.shape.back();
  a.x_step = last_step(x);
  a.z_step = last_step(z);
  a.gain.repeats = a.gain_step == 0;
  a.bias.repeats = a.bias_step == 0;

  const auto is_adjacent = [&](const Operand& operand, Index step) {
    return operand.type == x.type && step == operand.size;
  };
  const auto is_aligned_or_repeats = [](const Operand& operand) {
    return operand.repeats || is_aligned(operand.data, kPackBytes);
  };
  const bool adjacent = is_adjacent(a.x, a.x_step) && is_adjacent(a.z, a.z_step) &&
                        (a.gain.repeats || is_adjacent(a.gain, a.gain_step)) &&
                        (a.bias.repeats || is_adjacent(a.bias, a.bias_step));
  const bool packs =
      adjacent && a.length * a.x.size % kPackBytes == 0 && steps_align(rows, 0, kPackBytes) &&
      steps_align(rows, 1, kPackBytes) &&
      std::ranges::all_of(std::array{a.x, a.z, a.gain, a.bias}, is_aligned_or_repeats);
  const bool strips =
      in_strips != nullptr && adjacent && is_float_storage(x.type) && a.length >= kRowStripLength;
  const Index width = packs ? kPackBytes / a.x.size : 1;
  a.units = a.length / width;
  for (Index* step : {&a.x_step, &a.z_step, &a.gain_step, &a.bias_step}) *step *= width;
  if (strips) {
    a.lanes = std::max(lanes_for(a.length, kHeldRowLength / kBlock), kWarp);
  } else {
    a.lanes = suits_one_lane(rows, x) ? 1 : lanes_for(a.units, kept_units(width));
  }
  (strips ? in_strips : in_any_layout)(a, packs ? Packing(x.type) : std::nullopt);
  target.commit();
}

}  // namespace

void softmax(const View& x, const View& z, bool logarithm) {
  RowArguments arguments{};
  arguments.logarithm = logarithm;
  run_rows(launch_softmax, launch_strip_softmax, arguments, x, z);
}

void standardize(const View& x, const View& gain, const View& bias, const View& z, double epsilon) {
  const Input gains(gain);
  const Input biases(bias);
  RowArguments arguments{};
  arguments.gain = gains.operand();
  arguments.bias = biases.operand();
  arguments.gain_step = last_step(gain);
  arguments.bias_step = last_step(bias);
  arguments.epsilon = epsilon;
  const bool adds_nothing = is_host_value(bias) && bias.type == DOUBLE &&
                            arguments.bias.value_bits == std::bit_cast<std::uint64_t>(-0.0);
  const bool suits_strips = x.shape.back() <= kLongestStandardizedInStrips &&
                            arguments.gain_step != 0 && (arguments.bias_step != 0 || adds_nothing);
  run_rows(launch_standardize, suits_strips ? launch_strip_standardize : nullptr, arguments, x, z);
}

}  // namespace sd::internal::backend
