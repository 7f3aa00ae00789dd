#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "generator/model/model.h"

// How plain data goes into the cache. Only the program that wrote the bytes reads them.
//
// A member that was left out would make a cached run differ from a fresh one, so these forms do not
// compile unless they list every member.
namespace infobind {

// For a struct without a base.
#define INFOBIND_STORED(Struct, ...)                \
  template <typename Archive>                       \
  void serialize(Archive& archive, Struct& whole) { \
    auto& [__VA_ARGS__] = whole;                    \
    archive(__VA_ARGS__);                           \
  }

// For one with a base, which is its first part.
template <typename Struct, typename Archive, typename... Parts>
void store_parts(Archive& archive, Parts&... parts) {
  static_assert(requires { Struct{parts...}; } && !requires { Struct{parts..., {}}; });
  archive(parts...);
}

INFOBIND_STORED(Location, file, line, column)
INFOBIND_STORED(Setting, value, location)
INFOBIND_STORED(Diagnostic, severity, location, message)
INFOBIND_STORED(Symbol, name, plain_name)
INFOBIND_STORED(Parameter, name, type, nonnull, has_default, is_lifetime_bound, default_object)
INFOBIND_STORED(Type, kind, name, spelling, is_const, is_volatile, size, inner, length, record,
                arguments, is_rvalue, macros, parameters, is_variadic, is_noexcept,
                has_c_convention)

template <typename... Values>
std::string bytes_of(const Values&... values) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(values...);
  return std::move(bytes).str();
}

template <typename... Values>
void read_bytes(std::string bytes, Values&... values) {
  std::istringstream stream(std::move(bytes));
  cereal::BinaryInputArchive{stream}(values...);
}

}  // namespace infobind
