#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

#include "common/math/fold_ops.h"
#include "cuda/cub_calls.h"
#include "cuda/kernels/walk.h"
#include "cuda/launch_context.h"

namespace sd::internal::cuda {
namespace {

/// Given no workspace, a CUB algorithm only says how much it needs.
template <class Algorithm>
void run(const char* action, const Algorithm& algorithm) {
  const cudaStream_t stream = LaunchContext::current().stream();
  std::size_t bytes = 0;
  check(algorithm(nullptr, bytes, stream), action);
  const Array workspace = allocate(UINT8, {std::max<Index>(static_cast<Index>(bytes), 1)});
  check(algorithm(workspace.data, bytes, stream), action);
}

/// An array and a spare one, between which a sort goes back and forth.
template <class Word>
class TwoBuffers : public cub::DoubleBuffer<Word> {
 public:
  explicit TwoBuffers(Array& array) : array_(array), spare_(allocate(array.type, array.shape)) {
    this->d_buffers[0] = reinterpret_cast<Word*>(array_.data);
    this->d_buffers[1] = reinterpret_cast<Word*>(spare_.data);
  }

  void keep_result() {
    if (this->selector == 1) array_ = spare_;
  }

 private:
  Array& array_;
  Array spare_;
};

struct RowOf {
  Divisor row_length;
  __host__ __device__ Index operator()(Index position) const {
    return row_length.quotient(position);
  }
};

template <class T>
struct Widen {
  __host__ __device__ Total<T> operator()(T value) const { return value; }
};

struct Add {
  template <class Wide>
  __host__ __device__ Wide operator()(Wide a, Wide b) const {
    return math::add(a, b);
  }
};

template <class T>
void scan(const View& x, const View& z) {
  const auto rows = thrust::make_transform_iterator(thrust::make_counting_iterator(Index{0}),
                                                    RowOf{Divisor(x.shape.back())});
  const auto terms =
      thrust::make_transform_iterator(reinterpret_cast<const T*>(x.data), Widen<T>{});
  run("scan", [&](void* workspace, std::size_t& bytes, cudaStream_t stream) {
    return cub::DeviceScan::InclusiveScanByKey(workspace, bytes, rows, terms,
                                               reinterpret_cast<T*>(z.data), Add{}, x.length(),
                                               ::cuda::std::equal_to<>{}, stream);
  });
}

}  // namespace

void sort_keys(Array& keys) {
  TwoBuffers<std::uint32_t> buffers(keys);
  run("sort", [&](void* workspace, std::size_t& bytes, cudaStream_t stream) {
    return cub::DeviceRadixSort::SortKeys(workspace, bytes, buffers, keys.length(), 0, 32, stream);
  });
  buffers.keep_result();
}

void sort_pairs(Array& keys, Array& values, int first_bit, int end_bit) {
  TwoBuffers<std::uint64_t> key_buffers(keys);
  TwoBuffers<std::uint64_t> value_buffers(values);
  run("sort", [&](void* workspace, std::size_t& bytes, cudaStream_t stream) {
    return cub::DeviceRadixSort::SortPairs(workspace, bytes, key_buffers, value_buffers,
                                           keys.length(), first_bit, end_bit, stream);
  });
  key_buffers.keep_result();
  value_buffers.keep_result();
}

void scan_rows(const View& x, const View& z) {
  if (x.type == FLOAT32) return scan<float>(x, z);
  if (x.type == DOUBLE) return scan<double>(x, z);
  scan<std::int64_t>(x, z);
}

}  // namespace sd::internal::cuda
