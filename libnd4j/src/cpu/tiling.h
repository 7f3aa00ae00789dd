// Kernels exist only for adjacent elements of the four compute types. Any other layout or type is
// cut into tiles small enough for the cache, and each tile is converted on its way in or out.
#pragma once

#include <cstddef>

#include "common/array/loop_nest.h"
#include "cpu/kernels/kernels.h"

namespace sd::internal::cpu {

inline constexpr Index kTileArea = 2048;

/// A rectangle of the two innermost loops.
struct Tile {
  Offsets offsets;
  Index width;
  Index height;
  /// How many elements the loops visit before this tile's first.
  Index position;

  Index area() const { return width * height; }
};

/// Tiles come in the order of the loops, unless `max_width` is less than `max_area`.
class Tiling {
 public:
  Tiling(const LoopNest& nest, Index max_width, Index max_area)
      : nest_(nest),
        width_(std::min(nest[0].extent, max_width)),
        height_(std::min(nest[1].extent, max_area / width_)),
        across_(divide_rounding_up(nest[0].extent, width_)),
        down_(divide_rounding_up(nest[1].extent, height_)),
        count_(across_ * down_ * (nest.length() / (nest[0].extent * nest[1].extent))) {}

  Index count() const { return count_; }
  Index max_area() const { return width_ * height_; }

  Tile operator[](Index number) const {
    if (number < across_) {
      const Index column = number * width_;
      return {advanced({}, nest_[0].steps, column), std::min(width_, nest_[0].extent - column),
              height_, column};
    }
    const Index column = number % across_ * width_;
    const Index row = number / across_ % down_ * height_;
    const Index plane = number / across_ / down_;
    return {
        advanced(advanced(nest_.offsets(plane, 2), nest_[1].steps, row), nest_[0].steps, column),
        std::min(width_, nest_[0].extent - column), std::min(height_, nest_[1].extent - row),
        (plane * nest_[1].extent + row) * nest_[0].extent + column};
  }

 private:
  const LoopNest& nest_;
  Index width_;
  Index height_;
  Index across_;
  Index down_;
  Index count_;
};

inline Plane plane_of(const View& view, const LoopNest& nest, int operand, Index offset) {
  return {view.data + offset, nest[0].steps[operand], nest[1].steps[operand]};
}

/// Whether a kernel can work on an operand's rows where they are.
inline bool is_direct(const View& view, const LoopNest& nest, int operand, DataType type) {
  // Gathering short rows costs less than calling a kernel on each.
  constexpr Index kShortRow = 16;
  return view.type == type && (nest.length() == 1 || nest[0].steps[operand] == size_of(type)) &&
         (nest[0].extent >= kShortRow || nest.depth() < 2);
}

/// Presents one operand's tiles as rows of adjacent elements of `type`: in place if they are so
/// already, and otherwise through a buffer.
class Stage {
 public:
  Stage(const View& view, const LoopNest& nest, int operand, DataType type)
      : view_(view),
        nest_(nest),
        operand_(operand),
        type_(type),
        size_(size_of(type)),
        direct_(is_direct(view, nest, operand, type)) {}

  bool direct() const { return direct_; }

  /// `shift` moves the tile by that many bytes.
  Plane load(const Tile& tile, Index shift = 0) {
    const Plane source = plane_of(view_, nest_, operand_, tile.offsets[operand_] + shift);
    if (direct_) return source;
    const Plane buffer = buffer_for(tile);
    // A broadcast operand asks for the same tile again and again.
    if (source.data != loaded_ || tile.width != loaded_width_ || tile.height > loaded_height_) {
      copy_kernel(view_.type, type_)(source, buffer, tile.width, tile.height);
      loaded_ = source.data;
      loaded_width_ = tile.width;
      loaded_height_ = tile.height;
    }
    return buffer;
  }

  /// Where to write a tile before calling `store`.
  Plane target(const Tile& tile) {
    return direct_ ? plane_of(view_, nest_, operand_, tile.offsets[operand_]) : buffer_for(tile);
  }

  void store(const Tile& tile) {
    if (direct_) return;
    copy_kernel(type_, view_.type)(buffer_for(tile),
                                   plane_of(view_, nest_, operand_, tile.offsets[operand_]),
                                   tile.width, tile.height);
  }

  /// Whether the rows of a tile follow each other with no gap.
  bool is_one_run(const Tile& tile) const {
    return !direct_ || tile.height == 1 || nest_[1].steps[operand_] == tile.width * size_;
  }

 private:
  Plane buffer_for(const Tile& tile) { return {buffer_, size_, tile.width * size_}; }

  alignas(64) std::byte buffer_[kTileArea * sizeof(double)];
  const View& view_;
  const LoopNest& nest_;
  int operand_;
  DataType type_;
  Index size_;
  bool direct_;
  const std::byte* loaded_ = nullptr;
  Index loaded_width_ = 0;
  Index loaded_height_ = 0;
};

inline std::byte* row_of(const Plane& plane, Index row) { return plane.data + row * plane.pitch; }

}  // namespace sd::internal::cpu
