// The kernels' arguments, and the calls that queue them on this thread's device.
//
// A kernel reads either single elements, of any type and layout, or packs: 16 aligned bytes of
// adjacent elements of one type. With packs, a Walk's positions count packs.
#pragma once

#include <optional>

#include "common/backend.h"
#include "cuda/kernels/walk.h"

namespace sd::internal::cuda {

inline constexpr int kBlock = CUDA_BLOCK_SIZE;
inline constexpr int kWarp = 32;
inline constexpr int kPackBytes = 16;

/// The element type of the packs, or nothing for single elements.
using Packing = std::optional<DataType>;

constexpr bool has_packs(DataType type) { return size_of(type) > 1; }

/// Whether the type's elements are computed in float32.
constexpr bool is_float_storage(DataType type) {
  return type == FLOAT32 || type == HALF || type == BFLOAT16;
}

/// Whether `launch_map` has a kernel from packs of `from` to packs of `to`.
constexpr bool has_packed_map(ElementOp op, DataType from, DataType to) {
  if (!has_packs(from)) return false;
  if (yields_bool(op)) return to == BOOL;
  return from == to || (op == ElementOp::kCopy && is_floating(from) && is_floating(to) &&
                        (from == FLOAT32 || to == FLOAT32));
}

struct MapArguments {
  /// Over z, x and y.
  Walk walk;
  Operand z, x, y;
  ElementOp op;
  /// If not, y is x.
  bool reads_y;
  double tolerance;
};
void launch_map(const MapArguments& arguments, DataType compute, Packing packing);

/// Maps rows of adjacent elements that cannot be read as packs: in float32, from any types of up to
/// four bytes, into a floating one. A warp takes a strip of a row at a time.
struct StripArguments : MapArguments {
  /// Of a row, in elements. `walk` is over the rows.
  Index length;
  Divisor strips_per_row;
};
inline constexpr int kStripLength = 512;
constexpr bool has_strips(ElementOp op) {
  using enum ElementOp;
  return op == kAdd || op == kSubtract || op == kMultiply || op == kCopy;
}
void launch_strips(const StripArguments& arguments);

/// One run of packs. Both operands have one type, which `is_float_storage`.
struct RunArguments {
  Operand z, x;
  Index packs;
};
constexpr bool has_activation_run(ElementOp op) {
  return op == ElementOp::kGelu || op == ElementOp::kExactGelu || op == ElementOp::kErf;
}
void launch_activation(const RunArguments& arguments, ElementOp op);
/// It needs positions of 32 bits, and a probability that the first 32 random bits decide.
bool has_dropout_run(const RandomDraw& draw, DataType type, Index length);
void launch_dropout(const RunArguments& arguments, const RandomDraw& draw);

/// Moves words of 1 to 16 bytes, whatever they hold.
struct MoveArguments {
  /// Over the target, the source and the indices.
  Walk walk;
  std::byte* to;
  const std::byte* from;
  /// Null, or int64 values that each move the source by that many `index_step`s.
  const std::byte* indices;
  Index index_step;
};
void launch_move(const MoveArguments& arguments, Index word_size);

/// Moves planes whose rows suit the target and whose columns suit the source.
struct TransposeArguments {
  /// Over the target and the source.
  Walk planes;
  LoopNest::Loop across, down;
  std::byte* to;
  const std::byte* from;
};
void launch_transpose(const TransposeArguments& arguments, Index word_size);

struct ScatterArguments {
  /// Over z and the indices.
  Walk walk;
  Operand z;
  const std::byte* indices;
  Index extent, step;
  double value;
};
void launch_scatter(const ScatterArguments& arguments);

struct RandomArguments {
  /// Over z, x and y, in C order.
  Walk walk;
  Operand z, x, y;
  RandomDraw draw;
  /// The positions before this are left alone.
  Index first;
};
void launch_random(const RandomArguments& arguments);

struct ReduceArguments {
  /// Both over x, y and z.
  Walk kept, folded;
  Operand x, y, z;
  backend::Reduction reduction;
  /// How many elements of each result's run follow its last pack.
  int tail;
  /// How many adjacent threads share a part, or 0 if adjacent threads take adjacent results. Packs
  /// then lie along `kept`.
  int lanes;
  /// How many interleaved parts each result's terms are split into.
  Index parts;
  /// Room for `kPartialBytes` for each part of each result, if there are several parts.
  std::byte* partials;
};
inline constexpr Index kPartialBytes = 16;
/// How many blocks that read down results fit a multiprocessor at once.
inline constexpr int kFoldDownBlocks = 3;
void launch_reduce(const ReduceArguments& arguments, Packing packing);
void launch_index_reduce(const ReduceArguments& arguments, Packing packing);

inline constexpr int kWindowBatch = 8;
inline constexpr int kMostTaps = 27;
/// Both operands have one type, which `is_float_storage`.
struct WindowArguments {
  /// Over x, the number of the plane, and z. Its outermost loop takes `kWindowBatch` planes.
  Walk walk;
  LoopNest::Loop planes;
  Operand x, z;
  int tap_count;
  /// From a window's first element to each of them.
  Index taps[kMostTaps];
};
void launch_window_max(const WindowArguments& arguments);

struct RowArguments {
  /// Over x and z.
  Walk rows;
  Operand x, z, gain, bias;
  /// A row's length in elements, and in packs or single elements.
  Index length, units;
  /// From one unit to the next.
  Index x_step, z_step, gain_step, bias_step;
  /// How many adjacent threads share a row.
  int lanes;
  bool logarithm;
  double epsilon;
};
/// How many units of a row each thread keeps in registers.
constexpr int kept_units(Index pack_width) { return pack_width > 4 ? 4 : 8; }
void launch_softmax(const RowArguments& arguments, Packing packing);
void launch_standardize(const RowArguments& arguments, Packing packing);

/// For rows of adjacent elements of one type, which `is_float_storage`. Whole warps share a row.
inline constexpr int kRowStripLength = 256;
inline constexpr int kHeldStrips = 4;
inline constexpr int kHeldRowLength = kBlock / kWarp * kHeldStrips * kRowStripLength;
void launch_strip_softmax(const RowArguments& arguments, Packing packing);
/// Its gain does not repeat, and a bias that does is left out. It takes the variance in one pass,
/// which loses up to log2(length) of a double's bits.
inline constexpr Index kLongestStandardizedInStrips = Index{1} << 16;
void launch_strip_standardize(const RowArguments& arguments, Packing packing);

/// Keys are unsigned integers that rise in the order asked for.
struct KeyArguments {
  /// Over the array, in C order.
  Walk walk;
  Operand array;
  /// Of 64 bits, or of 32 if there are no tags.
  std::byte* keys;
  /// Null, or for each element its row, shifted by `position_bits`, and its position in the row.
  std::uint64_t* tags;
  Divisor row_length;
  int position_bits;
  bool descending;
  /// Whether the two zeros, and all NaNs, are to tie.
  bool merges_equals;
};
void launch_make_keys(const KeyArguments& arguments);
void launch_restore_values(const KeyArguments& arguments);

struct PickArguments {
  /// Over the values, the positions and the start of x's row, in C order.
  Walk walk;
  Operand values, positions, x;
  Index x_step;
  const std::uint64_t* tags;
  int position_bits;
};
void launch_pick(const PickArguments& arguments);

/// The smallest power of two, up to a block, that leaves each thread at most `share` of `units`.
inline int lanes_for(Index units, Index share) {
  // Fewer than this would read less than a cache line together.
  constexpr Index kCoalescing = 8;
  int lanes = 1;
  while (lanes < kBlock &&
         (lanes * share < units || Index{2} * lanes <= std::min(units, kCoalescing)))
    lanes *= 2;
  return lanes;
}

}  // namespace sd::internal::cuda
