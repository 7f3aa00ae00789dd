#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "array/DataType.h"
#include "common/array/dims.h"
#include "common/math/element_types.h"

namespace sd {
std::string to_text(DataType type);
}

namespace sd::internal {

inline constexpr std::array kDataTypes{FLOAT32,  DOUBLE, INT32, INT64, HALF,
                                       BFLOAT16, INT8,   UINT8, BOOL};

/// Refuses a number that is not one of `kDataTypes`.
DataType data_type_from_number(Index number);

/// Calls `body` with a zero of the C++ type that stores `type`.
template <class Body>
constexpr decltype(auto) with_element_type(DataType type, const Body& body) {
  // NOLINTBEGIN(bugprone-branch-clone): the branches differ in type
  switch (type) {
    case FLOAT32:
      return body(float{});
    case DOUBLE:
      return body(double{});
    case INT32:
      return body(std::int32_t{});
    case INT64:
      return body(std::int64_t{});
    case HALF:
      return body(Float16{});
    case BFLOAT16:
      return body(BFloat16{});
    case INT8:
      return body(std::int8_t{});
    case UINT8:
      return body(std::uint8_t{});
    default:
      return body(Bool{});
  }
  // NOLINTEND(bugprone-branch-clone)
}

/// As `with_element_type`, for a result of `compute_type`.
template <class Body>
constexpr decltype(auto) with_compute_type(DataType type, const Body& body) {
  // NOLINTBEGIN(bugprone-branch-clone): the branches differ in type
  switch (type) {
    case FLOAT32:
      return body(float{});
    case DOUBLE:
      return body(double{});
    case INT32:
      return body(std::int32_t{});
    default:
      return body(std::int64_t{});
  }
  // NOLINTEND(bugprone-branch-clone)
}

inline constexpr auto kElementSizes = [] {
  std::array<std::int8_t, BFLOAT16 + 1> sizes{};
  for (const DataType type : kDataTypes) {
    sizes[type] = with_element_type(type, [](auto zero) { return std::int8_t{sizeof zero}; });
  }
  return sizes;
}();

constexpr Index size_of(DataType type) { return kElementSizes[type]; }

constexpr bool is_floating(DataType type) {
  return type == FLOAT32 || type == DOUBLE || type == HALF || type == BFLOAT16;
}

constexpr bool is_integer(DataType type) { return !is_floating(type) && type != BOOL; }

/// Arithmetic exists for four types only, which keeps the library small. The others convert on the
/// way in and out.
constexpr DataType compute_type(DataType type) {
  if (type == DOUBLE || type == INT64) return type;
  return is_floating(type) ? FLOAT32 : INT32;
}

/// The result type for mixed operands: floating beats integer beats bool, then wider beats
/// narrower.
constexpr DataType promote(DataType a, DataType b) {
  if (a == b || b == BOOL) return a;
  if (a == BOOL) return b;
  if (is_floating(a) != is_floating(b)) return is_floating(a) ? a : b;
  if (size_of(a) == size_of(b)) return compute_type(a);
  return size_of(a) > size_of(b) ? a : b;
}

/// The type of a fractional result, such as a mean, of values of `type`.
constexpr DataType floating_type(DataType type) { return is_floating(type) ? type : FLOAT32; }

void require_floating(DataType type, const char* what);
void require_integer(DataType type, const char* what);
void require_index_type(DataType type, const char* what);
void require_result_type(DataType actual, DataType expected);

}  // namespace sd::internal
