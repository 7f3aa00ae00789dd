#pragma once

#include <string>
#include <string_view>

#include "generator/model/type.h"

namespace infobind {

// What a value is as it passes between Java and the C glue: a number or an address.
enum class Carrier { Void, Bool, I8, U8, I16, U16, I32, U32, I64, U64, F32, F64, Address };

inline bool is_real(Carrier carrier) { return carrier == Carrier::F32 || carrier == Carrier::F64; }

// Such as "uint32_t" or "void*".
std::string c_type_of(Carrier carrier);
// The Java primitive with the carrier's bits.
std::string primitive_of(Carrier carrier);
// As the signatures of infobind_table.h write it.
char letter_of(Carrier carrier);

// `core` is no typedef. What is no number travels by its address.
Carrier carrier_of(const Type& core);
Carrier integer_carrier(int64_t bytes, bool is_signed);
// The signed carrier with the bits of a Java primitive; unsigned for char.
Carrier carrier_for(std::string_view primitive);

}  // namespace infobind
