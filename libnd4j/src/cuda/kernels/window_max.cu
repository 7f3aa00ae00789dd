// Max pooling. A thread takes the same place in several adjacent planes of the outermost loop, so
// that they share the cost of finding it.
#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

template <class S>
SD_KERNEL window_max_kernel(const __grid_constant__ WindowArguments a) {
  for (Index task = thread_number(); task < a.walk.length; task += thread_count()) {
    const Offsets at = a.walk.at(task);
    const auto count = static_cast<int>(math::min<Index>(a.planes.extent - at[1], kWindowBatch));
    const std::byte* starts[kWindowBatch];
    float largest[kWindowBatch];
    SD_UNROLL
    for (int i = 0; i < kWindowBatch; ++i) {
      // Planes past the end repeat the last one.
      starts[i] = a.x.data + (at[0] + math::min(i, count - 1) * a.planes.steps[0]);
      largest[i] = math::identity<float>(Fold::kMax);
    }
    SD_KEEP_LOOP
    for (int tap = 0; tap < a.tap_count; ++tap) {
      S terms[kWindowBatch];
      SD_UNROLL
      for (int i = 0; i < kWindowBatch; ++i)
        terms[i] = TypedSingles<S>::read(starts[i] + a.taps[tap]);
      SD_UNROLL
      for (int i = 0; i < kWindowBatch; ++i)
        largest[i] = math::max(largest[i], device_convert<float>(terms[i]));
    }
    SD_UNROLL
    for (int i = 0; i < kWindowBatch; ++i) {
      if (i < count)
        *reinterpret_cast<S*>(a.z.data + (at[2] + i * a.planes.steps[2])) =
            device_convert<S>(largest[i]);
    }
  }
}

}  // namespace

void launch_window_max(const WindowArguments& arguments) {
  with_float_storage(arguments.x.type, [&]<class S>(S) {
    launch(window_max_kernel<S>, arguments.walk.length, arguments);
  });
}

}  // namespace sd::internal::cuda
