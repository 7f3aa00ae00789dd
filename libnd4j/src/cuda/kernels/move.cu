// Kernels that move elements and do no arithmetic on them.
#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

constexpr int kBatch = 4;
constexpr int kTileSide = 64;

struct alignas(kPackBytes) WholePack {
  std::uint64_t low, high;
};

SD_DEVICE Index index_at(const std::byte* indices, Index offset) {
  return *reinterpret_cast<const std::int64_t*>(indices + offset);
}

template <class Word>
SD_KERNEL move_kernel(const __grid_constant__ MoveArguments a) {
  for (Index first = Index{blockIdx.x} * kBlock * kBatch + threadIdx.x; first < a.walk.length;
       first += thread_count() * kBatch) {
    Word words[kBatch] = {};
    Index targets[kBatch] = {};
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      if (first + Index{i} * kBlock >= a.walk.length) break;
      const Offsets at = a.walk.at(first + Index{i} * kBlock);
      const Index shift = a.indices == nullptr ? 0 : index_at(a.indices, at[2]) * a.index_step;
      words[i] = *reinterpret_cast<const Word*>(a.from + (at[1] + shift));
      targets[i] = at[0];
    }
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      if (first + Index{i} * kBlock < a.walk.length)
        *reinterpret_cast<Word*>(a.to + targets[i]) = words[i];
    }
  }
}

struct TiledPlanes : TransposeArguments {
  Divisor tiles_across;
  Divisor tiles_down;
  Index tiles;
};

/// Turns tiles in shared memory, so that a warp reads and writes adjacent words.
template <class Word>
SD_KERNEL transpose_kernel(const __grid_constant__ TiledPlanes a) {
  constexpr int kLines = kBlock / kTileSide;
  // The padding spreads a column over the banks.
  __shared__ Word tile[kTileSide][kTileSide + (sizeof(Word) < 4 ? 4 / sizeof(Word) : 1)];
  const int along = static_cast<int>(threadIdx.x) % kTileSide;
  const int first_line = static_cast<int>(threadIdx.x) / kTileSide;
  for (Index number = blockIdx.x; number < a.tiles; number += gridDim.x) {
    const Index band = a.tiles_across.quotient(number);
    const Index plane = a.tiles_down.quotient(band);
    const Index left = (number - band * a.tiles_across.value()) * kTileSide;
    const Index top = (band - plane * a.tiles_down.value()) * kTileSide;
    const auto width = static_cast<int>(math::min<Index>(a.across.extent - left, kTileSide));
    const auto height = static_cast<int>(math::min<Index>(a.down.extent - top, kTileSide));
    const Offsets corner =
        advanced(advanced(a.planes.at(plane), a.across.steps, left), a.down.steps, top);

    Index source = corner[1] + along * a.down.steps[1] + first_line * a.across.steps[1];
    const int lines_to_read = along < height ? width - first_line : 0;
    Word words[kTileSide / kLines] = {};
    SD_UNROLL
    for (int line = 0; line < kTileSide; line += kLines, source += kLines * a.across.steps[1]) {
      if (line < lines_to_read)
        words[line / kLines] = *reinterpret_cast<const Word*>(a.from + source);
    }
    SD_UNROLL
    for (int line = 0; line < kTileSide; line += kLines)
      tile[first_line + line][along] = words[line / kLines];
    __syncthreads();

    Index target = corner[0] + along * a.across.steps[0] + first_line * a.down.steps[0];
    const int lines_to_write = along < width ? height - first_line : 0;
    SD_UNROLL
    for (int line = 0; line < kTileSide; line += kLines, target += kLines * a.down.steps[0]) {
      const Word word = tile[along][first_line + line];
      if (line < lines_to_write) *reinterpret_cast<Word*>(a.to + target) = word;
    }
    __syncthreads();
  }
}

SD_KERNEL scatter_kernel(const __grid_constant__ ScatterArguments a) {
  for (Index row = thread_number(); row < a.walk.length; row += thread_count()) {
    const Offsets at = a.walk.at(row);
    const Index index = index_at(a.indices, at[1]);
    if (index >= 0 && index < a.extent) store(a.z, at[0] + index * a.step, a.value);
  }
}

}  // namespace

void launch_move(const MoveArguments& arguments, Index word_size) {
  const auto kernel =
      word_size == kPackBytes
          ? move_kernel<WholePack>
          : with_word(word_size, []<class Word>(Word) { return &move_kernel<Word>; });
  launch(kernel, divide_rounding_up(arguments.walk.length, kBatch), arguments);
}

void launch_transpose(const TransposeArguments& arguments, Index word_size) {
  const Index across = divide_rounding_up(arguments.across.extent, kTileSide);
  const Index down = divide_rounding_up(arguments.down.extent, kTileSide);
  const TiledPlanes tiled{arguments, Divisor(across), Divisor(down),
                          across * down * arguments.planes.length};
  launch(with_word(word_size, []<class Word>(Word) { return &transpose_kernel<Word>; }),
         tiled.tiles * kBlock, tiled);
}

void launch_scatter(const ScatterArguments& arguments) {
  launch(scatter_kernel, arguments.walk.length, arguments);
}

}  // namespace sd::internal::cuda
