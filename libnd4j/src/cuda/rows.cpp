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

/// The caller sets what is particular to its op in `arguments`.
void run_rows(decltype(&launch_softmax) launch, RowArguments arguments, const View& x,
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

  const auto is_packed = [&](const Operand& operand, Index step) {
    return operand.repeats ||
           (operand.type == x.type && step == operand.size && is_aligned(operand.data, kPackBytes));
  };
  const bool packs = a.length * a.x.size % kPackBytes == 0 && steps_align(rows, 0, kPackBytes) &&
                     steps_align(rows, 1, kPackBytes) && is_packed(a.x, a.x_step) &&
                     is_packed(a.z, a.z_step) && is_packed(a.gain, a.gain_step) &&
                     is_packed(a.bias, a.bias_step);
  const Index width = packs ? kPackBytes / a.x.size : 1;
  a.units = a.length / width;
  for (Index* step : {&a.x_step, &a.z_step, &a.gain_step, &a.bias_step}) *step *= width;
  a.lanes = suits_one_lane(rows, x) ? 1 : lanes_for(a.units, kept_units(width));
  launch(a, packs ? Packing(x.type) : std::nullopt);
  target.commit();
}

}  // namespace

void softmax(const View& x, const View& z, bool logarithm) {
  RowArguments arguments{};
  arguments.logarithm = logarithm;
  run_rows(launch_softmax, arguments, x, z);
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
  run_rows(launch_standardize, arguments, x, z);
}

}  // namespace sd::internal::backend
