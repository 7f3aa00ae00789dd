#include "generator/plan/carrier.h"

#include <algorithm>
#include <array>

namespace infobind {
namespace {

struct CarrierNames {
  Carrier carrier;
  std::string_view c_type;
  std::string_view primitive;
  char letter;
};

constexpr auto kCarriers = std::to_array<CarrierNames>({
    {Carrier::Void, "void", "void", 'v'},
    {Carrier::Bool, "infobind_bool", "boolean", 'z'},
    {Carrier::I8, "int8_t", "byte", 'b'},
    {Carrier::U8, "uint8_t", "byte", 'B'},
    {Carrier::I16, "int16_t", "short", 's'},
    {Carrier::U16, "uint16_t", "short", 'S'},
    {Carrier::I32, "int32_t", "int", 'i'},
    {Carrier::U32, "uint32_t", "int", 'I'},
    {Carrier::I64, "int64_t", "long", 'l'},
    {Carrier::U64, "uint64_t", "long", 'L'},
    {Carrier::F32, "float", "float", 'f'},
    {Carrier::F64, "double", "double", 'd'},
    {Carrier::Address, "void*", "long", 'p'},
});

const CarrierNames& names_of(Carrier carrier) {
  return *std::ranges::find(kCarriers, carrier, &CarrierNames::carrier);
}

}  // namespace

std::string c_type_of(Carrier carrier) { return std::string(names_of(carrier).c_type); }

std::string primitive_of(Carrier carrier) { return std::string(names_of(carrier).primitive); }

char letter_of(Carrier carrier) { return names_of(carrier).letter; }

Carrier integer_carrier(int64_t bytes, bool is_signed) {
  switch (bytes) {
    case 1:
      return is_signed ? Carrier::I8 : Carrier::U8;
    case 2:
      return is_signed ? Carrier::I16 : Carrier::U16;
    case 4:
      return is_signed ? Carrier::I32 : Carrier::U32;
    default:
      return is_signed ? Carrier::I64 : Carrier::U64;
  }
}

Carrier carrier_of(const Type& core) {
  switch (core.kind) {
    case Type::Kind::Void:
      return Carrier::Void;
    case Type::Kind::Bool:
      return Carrier::Bool;
    case Type::Kind::Signed:
    case Type::Kind::Unsigned:
      return integer_carrier(core.size, core.kind == Type::Kind::Signed);
    case Type::Kind::Floating:
      return core.size == 4 ? Carrier::F32 : Carrier::F64;
    case Type::Kind::Enum:
      return carrier_of(core_of(*core.inner));
    default:
      return Carrier::Address;
  }
}

Carrier carrier_for(std::string_view primitive) {
  if (primitive == "char") return Carrier::U16;
  return std::ranges::find(kCarriers, primitive, &CarrierNames::primitive)->carrier;
}

}  // namespace infobind
