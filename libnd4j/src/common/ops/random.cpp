#include "common/ops/random.h"

#include <cstring>

#include "common/backend.h"
#include "common/ops/elementwise.h"

namespace sd::internal {
namespace {

/// The largest value of a floating type that is less than `bound`.
double value_below(double bound, DataType type) {
  return with_element_type(type, [&]<class T>(T) {
    const T rounded = convert<T>(bound);
    const auto exact = convert<double>(rounded);
    if (exact < bound) return exact;
    // Neighbouring floating values have neighbouring bit patterns, sign aside.
    const T start = exact == 0 ? convert<T>(-0.0) : rounded;
    std::uint64_t bits = 0;
    std::memcpy(&bits, &start, sizeof start);
    bits = exact > 0 ? bits - 1 : bits + 1;
    T below{};
    std::memcpy(&below, &bits, sizeof below);
    return convert<double>(below);
  });
}

void require_probability(double value) {
  if (!(value >= 0 && value <= 1))
    fail(ND4J_STATUS_BAD_PARAMS, "the probability ", value, " is outside 0 to 1");
}

RandomDraw checked_draw(RandomOp op, Seeds seeds, const std::array<double, 3>& parameters,
                        const View& z) {
  using enum RandomOp;
  RandomDraw draw{op, seeds};
  if (op == kUniform || op == kLinspace) {
    draw.from = parameters[0];
    draw.to = parameters[1];
    draw.step = parameters[2];
    draw.last_index = static_cast<double>(z.length() - 1);
    draw.below_to = value_below(draw.to, z.type);
    if (op == kUniform &&
        !(std::isfinite(draw.from) && std::isfinite(draw.to) && draw.from <= draw.to)) {
      fail(ND4J_STATUS_BAD_PARAMS, draw.from, " to ", draw.to, " is not a finite, rising range");
    }
  } else if (op == kGaussian || op == kTruncatedNormal) {
    draw.deviation = parameters[1];
    if (!(draw.deviation >= 0))
      fail(ND4J_STATUS_BAD_PARAMS, "the deviation must be 0 or more, not ", draw.deviation);
  } else {
    require_probability(parameters[0]);
    draw.keep_probability = parameters[0];
  }
  return draw;
}

}  // namespace

int parameter_count(RandomOp op) {
  using enum RandomOp;
  if (op == kLinspace) return 3;
  return op == kUniform || op == kGaussian || op == kTruncatedNormal ? 2 : 1;
}

void draw_random(RandomOp op, Seeds seeds, std::array<double, 3> parameters, const View* x,
                 const View* y, const View& z) {
  require_floating(z.type, "Z");
  require_writable(z);
  if (x == nullptr && (op == RandomOp::kDropOut || op == RandomOp::kDropOutInverted)) {
    fail(ND4J_STATUS_BAD_INPUT, "dropout needs an input: call execRandom2");
  }
  const RandomDraw draw = checked_draw(op, seeds, parameters, z);
  const auto operand = [&](const View* given, const char* what) {
    if (given == nullptr) return Array{broadcast_to(scalar_view(parameters[0]), z.shape), nullptr};
    View view = *given;
    conform(view, z.shape, what);
    return safe_from(view, z);
  };
  const Array first = operand(x, "X");
  const Array second = operand(y, "Y");
  if (!z.empty()) backend::random(draw, first, second, z);
}

}  // namespace sd::internal
