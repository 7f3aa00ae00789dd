// Sorting rows of any number and length with a radix sort of the whole array.
#include <bit>

#include "cuda/cub_calls.h"
#include "cuda/loops.h"
#include "cuda/operands.h"

namespace sd::internal::backend {
namespace {

using namespace cuda;

int bits_to_count(Index count) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(count - 1)));
}

/// The keys of an array's rows in order, and the tags that say where each came from.
class SortedRows {
 public:
  enum class Use { kValues, kPositions };

  SortedRows(const View& x, bool descending, Use use)
      : position_bits_(bits_to_count(x.shape.back())),
        tag_bits_(position_bits_ + bits_to_count(x.length() / x.shape.back())),
        descending_(descending),
        use_(use) {
    const auto key_bits = static_cast<int>(8 * size_of(compute_type(x.type)));
    const bool has_rows = tag_bits_ > position_bits_;
    const bool tagged = use == Use::kPositions || has_rows || key_bits > 32;
    keys_ = allocate(tagged ? INT64 : INT32, x.shape);
    if (tagged) tags_ = allocate(INT64, x.shape);
    const Input source(x);
    run(launch_make_keys, source, source.operand());
    if (!tagged) {
      sort_keys(keys_);
      return;
    }
    sort_pairs(keys_, tags_, 0, key_bits);
    // The sort is stable, so this gathers the rows and leaves each in order.
    if (has_rows) sort_pairs(tags_, keys_, position_bits_, tag_bits_);
  }

  void write_values(const View& z) const {
    const Output target(z);
    run(launch_restore_values, target, target.operand());
    target.commit();
  }

  /// Writes the first elements of each row, in their order here or in that of `x`.
  void write_firsts(const View& x, const View& values, const View& positions, bool by_value) const {
    const int axis = x.rank() - 1;
    Array chosen = copy_of(sliced(tags_, axis, 0, values.shape.back()), INT64);
    if (!by_value && position_bits_ > 0) {
      Array unused = copy_of(chosen, INT64);
      sort_pairs(chosen, unused, 0, tag_bits_);
    }
    const Input source(x, Input::Needs::kAddress);
    const Output to_values(values);
    const Output to_positions(positions);
    const View starts = with_new_axis(indexed(source, axis, 0), axis, values.shape.back());
    const OwnedWalk walk(
        loops_of({&values, &positions, &starts}, 0, x.rank(), LoopNest::Order::kLogical));
    launch_pick({walk, to_values.operand(), to_positions.operand(), source.operand(),
                 x.strides.back() * size_of(x.type),
                 reinterpret_cast<const std::uint64_t*>(chosen.data), position_bits_});
    to_values.commit();
    to_positions.commit();
  }

 private:
  void run(decltype(&launch_make_keys) launch, const View& array, const Operand& operand) const {
    const OwnedWalk walk(loops_of({&array}, 0, array.rank(), LoopNest::Order::kLogical));
    launch({walk, operand, keys_.data, reinterpret_cast<std::uint64_t*>(tags_.data),
            Divisor(array.shape.back()), position_bits_, descending_, use_ == Use::kPositions});
  }

  int position_bits_;
  int tag_bits_;
  bool descending_;
  Use use_;
  Array keys_;
  Array tags_;
};

}  // namespace

void sort(const View& x, const View& z, bool descending) {
  SortedRows(x, descending, SortedRows::Use::kValues).write_values(z);
}

void top_k(const View& x, const View& values, const View& positions, bool by_value) {
  SortedRows(x, true, SortedRows::Use::kPositions).write_firsts(x, values, positions, by_value);
}

}  // namespace sd::internal::backend
