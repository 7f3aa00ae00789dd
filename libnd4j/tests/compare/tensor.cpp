#include "compare/tensor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sd::compare {

using internal::convert;
using internal::size_of;
using internal::with_element_type;

namespace {

std::string list_of(const Longs& values) {
  std::string text;
  for (const Index value : values)
    text.append(text.empty() ? "" : ", ").append(std::to_string(value));
  return '[' + text + ']';
}

void set(const Tensor& tensor, Index element, double value) {
  with_element_type(tensor.type, [&]<class T>(T) {
    reinterpret_cast<T*>(tensor.memory->data())[element] = convert<T>(value);
  });
}

}  // namespace

Index length_of(const Longs& shape) {
  return std::accumulate(shape.begin(), shape.end(), Index{1}, std::multiplies());
}

std::string Tensor::describe() const {
  return "type " + std::to_string(type) + " " + list_of(shape) + ", strides " + list_of(strides) +
         ", at element " + std::to_string(origin);
}

Tensor listing(DataType type, const std::vector<double>& values) {
  Tensor tensor{
      type, {std::ssize(values)}, {1}, 0, std::make_shared<Memory>(values.size() * size_of(type))};
  for (Index i = 0; i < std::ssize(values); ++i) set(tensor, i, values[i]);
  return tensor;
}

Tensor listing(const Longs& values) { return listing(INT32, {values.begin(), values.end()}); }

Index Chooser::between(Index low, Index high) {
  return low + static_cast<Index>(engine_() % (high - low + 1));
}

Longs Chooser::shape(int least_rank) {
  // Each reaches another way through a kernel: packs and their tails, lanes, parts, tiles, more
  // loops than a launch holds, and more elements than a grid.
  const std::vector<Longs> small{{},        {1},         {7},           {0, 3},
                                 {64},      {3, 5},      {9, 16},       {40, 24},
                                 {2, 3, 8}, {70, 65},    {5, 520},      {4099},
                                 {600, 8},  {3, 20, 33}, {4, 6, 2, 16}, {2, 3, 2, 2, 3, 2, 2, 2}};
  const auto side = static_cast<Index>(std::sqrt(largest_)) / 8 * 8;
  const std::vector<Longs> large{
      {largest_ + 3}, {side, side}, {2, largest_ / 16 * 8}, {largest_ / 16, 16}};
  dense_ = flip();
  for (;;) {
    Longs shape = among(flip(largest_ > 1'000'000 ? 40 : 12) ? large : small);
    if (std::ssize(shape) >= least_rank) return shape;
  }
}

Longs Chooser::axes(const Longs& shape) {
  Longs axes;
  while (axes.empty() && !shape.empty()) {
    for (Index axis = 0; axis < std::ssize(shape); ++axis) {
      if (flip()) axes.push_back(axis);
    }
  }
  return axes;
}

Tensor Chooser::tensor(const Longs& shape, DataType type, Values values) {
  const bool dense = dense_ || flip(3);
  Longs order(shape.size());
  std::iota(order.rbegin(), order.rend(), 0);
  for (Index i = 1; !dense && i < std::ssize(order); ++i) std::swap(order[i], order[between(0, i)]);
  // Margins of 16 elements keep packs aligned, and those of 1 do not.
  const Index margin = dense ? among(Longs{0, 16}) : among(Longs{1, 16});
  Tensor tensor{type, shape, shape, margin, nullptr};
  Index span = 1;
  for (const Index axis : order) {
    const Index step = dense || shape.size() > 4 ? 1 : among(Longs{1, 1, 1, 2, -1});
    tensor.strides[axis] = span * step;
    if (step < 0 && shape[axis] > 0) tensor.origin += span * (shape[axis] - 1);
    span *= std::max<Index>(shape[axis], 1) * std::abs(step);
  }
  tensor.memory = std::make_shared<Memory>((span + 2 * margin) * size_of(type));
  fill(tensor, values);
  return tensor;
}

Tensor Chooser::operand(const Longs& shape, DataType type, Values values) {
  Tensor operand = tensor(shape, type, values);
  if (!shape.empty() && flip(6)) operand.strides[between(0, std::ssize(shape) - 1)] = 0;
  return operand;
}

void Chooser::fill(const Tensor& tensor, Values values) {
  const Index count = std::ssize(*tensor.memory) / size_of(tensor.type);
  for (Index i = 0; i < count; ++i) {
    double value = static_cast<double>(engine_() >> 11) * 0x1p-50 - 4;
    if (values == Values::kNonZero) value = std::abs(value) + 1;
    if (values == Values::kUnits) value = std::copysign(1, value);
    if (values == Values::kIndices) value = value > 0 ? 1 : 0;
    set(tensor, i, tensor.type == BOOL && values == Values::kAny ? std::trunc(value / 2) : value);
  }
  if (values != Values::kAny || !flip(3)) return;
  for (int i = 0; i < 4; ++i)
    set(tensor, between(0, count - 1),
        among(std::array{std::nan(""), HUGE_VAL, -HUGE_VAL, 0.0, -0.0, 2.5}));
}

Longs select(const Longs& shape, const Longs& axes) {
  Longs selected;
  for (const Index axis : axes) selected.push_back(shape[axis]);
  return selected;
}

Longs without(const Longs& shape, const Longs& axes) {
  Longs kept;
  for (Index axis = 0; axis < std::ssize(shape); ++axis) {
    if (std::ranges::count(axes, axis) == 0) kept.push_back(shape[axis]);
  }
  return kept;
}

}  // namespace sd::compare
