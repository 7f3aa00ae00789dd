#include "generator/bind/values/abi_shape.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "generator/report/unbindable.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

// No supported ABI passes a larger struct in registers.
constexpr int64_t kLargestInRegisters = 32;
constexpr int64_t kWordBytes = 8;

struct Leaf {
  int64_t offset;
  int64_t size;
  bool is_floating;
};

[[noreturn]] void refuse_in_callback(const Type& type) {
  throw Unbindable(SkipCode::UnsupportedSignature,
                   fmt::format("a callback cannot take or return '{}' by value", display(type)));
}

void collect_leaves(const Type& type, int64_t offset, const Model& model,
                    std::vector<Leaf>& leaves) {
  const Type& core = core_of(type);
  if (core.kind == Kind::Record) {
    for (const Field& field : model.records[core.record].fields) {
      const int64_t start = offset + (field.bit_offset / 8);
      if (!field.bit_width) collect_leaves(*field.type, start, model, leaves);
      for (int bit = 0; bit < field.bit_width.value_or(0); ++bit) {
        leaves.push_back({offset + ((field.bit_offset + bit) / 8), 1, false});
      }
    }
  } else if (core.kind == Kind::Array || core.kind == Kind::Complex) {
    for (int64_t at = 0; core.inner->size > 0 && at < core.size; at += core.inner->size) {
      collect_leaves(*core.inner, offset + at, model, leaves);
    }
  } else if (core.kind == Kind::Other || core.size > kWordBytes) {
    refuse_in_callback(type);
  } else {
    leaves.push_back({offset, core.size, core.kind == Kind::Floating});
  }
}

// Each word travels in a register of its own kind.
std::vector<StructPiece> x64_pieces(const Type& type, const std::vector<Leaf>& leaves, int64_t size,
                                    int64_t unit) {
  const Carrier integer = integer_carrier(unit, true);
  std::vector<StructPiece> pieces;
  const auto is_empty_word = [&](int64_t at) {
    return std::ranges::none_of(
        leaves, [&](const Leaf& leaf) { return leaf.offset / kWordBytes == at / kWordBytes; });
  };
  for (int64_t start = 0; start < size; start += unit) {
    if (size <= 2 * kWordBytes && is_empty_word(start)) {
      if (start % kWordBytes == 0) pieces.push_back({Carrier::Void});
      continue;
    }
    int64_t widest_float = 0;
    bool has_integer = false;
    for (const Leaf& leaf : leaves) {
      if (leaf.offset < start || leaf.offset >= start + unit) continue;
      // A packed member changes the struct's registers in ways that pieces cannot describe.
      const bool is_packed = leaf.offset % leaf.size != 0 || (leaf.is_floating && leaf.size > unit);
      if (is_packed && size <= 2 * kWordBytes) refuse_in_callback(type);
      has_integer |= !leaf.is_floating || is_packed;
      if (leaf.is_floating) widest_float = std::max(widest_float, leaf.size);
    }
    // An empty member beside a float must not make their word an integer's.
    if (!has_integer && widest_float == 0 && unit == 4) widest_float = unit;
    if (has_integer || widest_float == 0) {
      pieces.push_back({integer});
    } else {
      pieces.push_back({widest_float == 4 ? Carrier::F32 : Carrier::F64, unit / widest_float});
    }
  }
  return pieces;
}

// Arm passes a struct in its floating-point registers only if one such type fills it.
bool is_homogeneous(const std::vector<Leaf>& leaves, int64_t size) {
  std::set<int64_t> offsets;
  for (const Leaf& leaf : leaves) {
    if (!leaf.is_floating || leaf.size != leaves.front().size) return false;
    offsets.insert(leaf.offset);
  }
  return !leaves.empty() && std::ssize(offsets) * leaves.front().size == size;
}

std::vector<StructPiece> struct_shape(const Type& type, const Model& model) {
  const Type& core = core_of(type);
  const bool is_record = core.kind == Kind::Record;
  const int64_t size = is_record ? model.records[core.record].size : core.size;
  const int64_t unit = is_record ? model.records[core.record].alignment : core.inner->size;
  if (size == 0 || unit > kWordBytes || size % unit != 0) refuse_in_callback(type);
  const Carrier integer = integer_carrier(unit, true);
  // On Windows, only its size matters.
  if (size > kLargestInRegisters || model.target->is_windows()) return {{integer, size / unit}};

  std::vector<Leaf> leaves;
  collect_leaves(type, 0, model, leaves);
  if (model.target->machine == Target::Machine::X64) return x64_pieces(type, leaves, size, unit);
  if (!is_homogeneous(leaves, size)) return {{integer, size / unit}};
  return {{leaves.front().size == 4 ? Carrier::F32 : Carrier::F64, size / leaves.front().size}};
}

}  // namespace

std::vector<StructPiece> abi_shape(const NativeValue& value, const Model& model) {
  if (value.is(Passing::Converted)) refuse_in_callback(*value.type);
  if (!value.is(Passing::Pointee)) return {};
  if (is_arithmetic(core_of(*value.type))) refuse_in_callback(*value.type);
  return struct_shape(*value.type, model);
}

}  // namespace infobind
