#include "cuda/loops.h"
#include "cuda/move.h"
#include "cuda/operands.h"

namespace sd::internal::backend {
namespace {

using namespace cuda;

constexpr int kZ = 0;
constexpr int kX = 1;
constexpr int kY = 2;

/// An operand that lies across the result's rows would be read a word from each cache line, so a
/// large one is turned first.
Array turned_like(const View& z, const View& operand) {
  constexpr Index kWorthALaunch = 1 << 14;
  if (z.length() < kWorthALaunch ||
      crossing_level(loops_of({&z, &operand}, 0, z.rank(), LoopNest::Order::kMemory), kX) == 0) {
    return {operand, nullptr};
  }
  Array turned = allocate_like(z, operand.type);
  move_elements(operand, turned);
  return turned;
}

class Mapping {
 public:
  Mapping(DataType compute, const MapArguments& arguments, Loops loops)
      : compute_(compute), arguments_(arguments), loops_(std::move(loops)) {
    arguments_.x.repeats = loops_[0].steps[kX] == 0;
    arguments_.y.repeats = loops_[0].steps[kY] == 0;
  }

  void run() {
    const auto& [walk, z, x, y, op, reads_y, tolerance] = arguments_;
    const DataType type = !x.repeats ? x.type : !y.repeats ? y.type : z.type;
    const Index width = kPackBytes / std::max<Index>(size_of(type), z.size);
    const Index rest = loops_[0].extent % width;
    // The rest of a single run takes a launch of its own.
    constexpr Index kWorthALaunch = 1 << 12;
    const bool packs = compute_type(type) == compute_ && has_packed_map(op, type, z.type) &&
                       (rest == 0 || (loops_.size() == 1 && loops_[0].extent >= kWorthALaunch)) &&
                       suits_packs(loops_, kZ, z, z.type, width) &&
                       suits_packs(loops_, kX, x, type, width) &&
                       suits_packs(loops_, kY, y, type, width);
    if (!packs) return suits_strips() ? run_strips() : launch(loops_, std::nullopt);
    launch(in_packs(loops_, width), type);
    if (rest == 0) return;
    skip(loops_[0].extent - rest);
    launch({{rest, loops_[0].steps}}, std::nullopt);
  }

 private:
  bool suits_strips() const {
    const MapArguments& a = arguments_;
    const auto suits = [&](int slot, const Operand& operand) {
      return operand.repeats || (operand.size <= 4 && loops_[0].steps[slot] == operand.size);
    };
    // float32 holds every byte.
    const bool is_exact = compute_ == FLOAT32 || (a.op == ElementOp::kCopy && a.x.size == 1);
    return has_strips(a.op) && is_exact && is_floating(a.z.type) &&
           loops_[0].extent >= kStripLength / 2 && suits(kZ, a.z) && suits(kX, a.x) &&
           suits(kY, a.y);
  }

  void run_strips() {
    const Index length = loops_[0].extent;
    const OwnedWalk rows(loops_.size() == 1 ? Loops{{1, {}}}
                                            : Loops(loops_.begin() + 1, loops_.end()));
    arguments_.walk = static_cast<const Walk&>(rows);
    launch_strips({arguments_, length, Divisor(divide_rounding_up(length, kStripLength))});
  }

  void launch(const Loops& loops, Packing packing) {
    const MapArguments& a = arguments_;
    if (packing && has_activation_run(a.op) && is_float_storage(*packing) && loops.size() == 1 &&
        !a.x.repeats) {
      return launch_activation({a.z, a.x, loops[0].extent}, a.op);
    }
    const OwnedWalk walk(loops);
    arguments_.walk = static_cast<const Walk&>(walk);
    launch_map(arguments_, compute_, packing);
  }

  void skip(Index count) {
    const Offsets offsets = advanced({}, loops_[0].steps, count);
    arguments_.z.data += offsets[kZ];
    arguments_.x.data += offsets[kX];
    arguments_.y.data += offsets[kY];
  }

  DataType compute_;
  MapArguments arguments_;
  Loops loops_;
};

/// `y` is null for one operand.
void map_views(ElementOp op, DataType compute, const View& x, const View* y, const View& z,
               double tolerance) {
  const Array turned_x = turned_like(z, x);
  const Array turned_y = y == nullptr ? Array() : turned_like(z, *y);
  const Input first(turned_x);
  const Input second = y == nullptr ? first : Input(turned_y);
  const Output result(z);
  Mapping(compute,
          {{}, result.operand(), first.operand(), second.operand(), op, y != nullptr, tolerance},
          loops_of({&result, &first, &second}, 0, z.rank(), LoopNest::Order::kMemory))
      .run();
  result.commit();
}

/// Converted once, here, so that the kernel can write packs.
void fill_with(const View& value, const View& to) {
  with_element_type(to.type, [&]<class To>(To element) {
    with_element_type(value.type, [&]<class From>(From) {
      element = convert<To>(*reinterpret_cast<const From*>(value.data));
    });
    map_views(ElementOp::kCopy, compute_type(to.type),
              broadcast_to(dense_view(&element, to.type, {}), to.shape), nullptr, to, 0);
  });
}

}  // namespace

void copy(const View& from, const View& to) {
  if (to.empty()) return;
  if (is_host_value(from)) return fill_with(from, to);
  if (from.type == to.type) return move_elements(from, to);
  // A compute type holds every value of its element types, so the only rounding is the store's.
  map_views(ElementOp::kCopy, compute_type(from.type), from, nullptr, to, 0);
}

void map(ElementOp op, DataType compute, const View& x, const View& y, const View& z,
         double tolerance) {
  if (op == ElementOp::kCopy) return map_views(op, compute, y, nullptr, z, tolerance);
  map_views(op, compute, x, is_binary(op) ? &y : nullptr, z, tolerance);
}

void random(const RandomDraw& draw, const View& x, const View& y, const View& z) {
  const Input first(x);
  const Input second(y);
  const Output result(z);
  const Loops loops = loops_of({&z, &x, &y}, 0, z.rank(), LoopNest::Order::kLogical);
  const Index width = kPackBytes / size_of(z.type);
  const bool is_run = loops.size() == 1 && loops[0].steps[kX] != 0 &&
                      has_dropout_run(draw, z.type, z.length()) &&
                      suits_packs(loops, kZ, result.operand(), z.type, width) &&
                      suits_packs(loops, kX, first.operand(), z.type, width);
  const Index packs = is_run ? z.length() / width : 0;
  if (packs != 0) launch_dropout({result.operand(), first.operand(), packs}, draw);
  if (packs * width != z.length()) {
    const OwnedWalk walk(loops);
    launch_random({walk, result.operand(), first.operand(), second.operand(), draw, packs * width});
  }
  result.commit();
}

}  // namespace sd::internal::backend
