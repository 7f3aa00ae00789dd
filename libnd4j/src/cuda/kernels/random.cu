#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

SD_KERNEL random_kernel(const __grid_constant__ RandomArguments a) {
  for (Index position = a.first + thread_number(); position < a.walk.length;
       position += thread_count()) {
    const Offsets at = a.walk.at(position);
    store(a.z, at[0],
          math::random_value(a.draw, position, load<double>(a.x, at[1]), load<double>(a.y, at[2])));
  }
}

}  // namespace

void launch_random(const RandomArguments& arguments) {
  launch(random_kernel, arguments.walk.length - arguments.first, arguments);
}

}  // namespace sd::internal::cuda
