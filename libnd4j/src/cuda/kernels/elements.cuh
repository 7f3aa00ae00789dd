// Reading and writing operands, as single elements or as packs.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "cuda/kernels/grid.cuh"

namespace sd::internal::cuda {

/// As `convert`, with the GPU's own instructions between float32 and the 16-bit types.
template <class To, class From>
SD_DEVICE To device_convert(From value) {
  if constexpr (std::is_same_v<From, Float16> && !std::is_same_v<To, Float16>) {
    return convert<To>(__half2float(__half_raw{static_cast<unsigned short>(value)}));
  } else if constexpr (std::is_same_v<From, float> && std::is_same_v<To, Float16>) {
    return static_cast<To>(__half_raw(__float2half_rn(value)).x);
  } else if constexpr (std::is_same_v<From, float> && std::is_same_v<To, BFloat16>) {
    return static_cast<To>(__nv_bfloat16_raw(__float2bfloat16_rn(value)).x);
  } else {
    return convert<To>(value);
  }
}

template <class S>
using BitsOf = std::conditional_t<
    sizeof(S) == 8, std::uint64_t,
    std::conditional_t<sizeof(S) == 4, std::uint32_t,
                       std::conditional_t<sizeof(S) == 2, std::uint16_t, std::uint8_t>>>;

template <class Body>
constexpr auto with_word(Index size, const Body& body) {
  if (size == 4) return body(std::uint32_t{});
  if (size == 8) return body(std::uint64_t{});
  return size == 2 ? body(std::uint16_t{}) : body(std::uint8_t{});
}

SD_DEVICE std::uint64_t load_bits(const Operand& operand, Index offset) {
  if (operand.data == nullptr) return operand.value_bits;
  return with_word(operand.size, [&](auto word) -> std::uint64_t {
    return *reinterpret_cast<const decltype(word)*>(operand.data + offset);
  });
}

SD_DEVICE void store_bits(const Operand& operand, Index offset, std::uint64_t bits) {
  with_word(operand.size, [&](auto word) {
    *reinterpret_cast<decltype(word)*>(operand.data + offset) = static_cast<decltype(word)>(bits);
  });
}

template <class T>
SD_DEVICE T from_bits(DataType type, std::uint64_t bits) {
  return with_element_type(type, [&](auto zero) {
    using S = decltype(zero);
    return device_convert<T>(std::bit_cast<S>(static_cast<BitsOf<S>>(bits)));
  });
}

template <class T>
SD_DEVICE T load(const Operand& operand, Index offset) {
  return from_bits<T>(operand.type, load_bits(operand, offset));
}

template <class T>
SD_DEVICE void store(const Operand& operand, Index offset, T value) {
  with_element_type(operand.type, [&](auto zero) {
    using S = decltype(zero);
    *reinterpret_cast<S*>(operand.data + offset) = device_convert<S>(value);
  });
}

/// Calls `body` with an element of the type, if that `is_float_storage`.
template <class Body>
constexpr void with_float_storage(DataType type, const Body& body) {
  if (type == FLOAT32) body(float{});
  if (type == HALF) body(Float16{});
  if (type == BFLOAT16) body(BFloat16{});
}

/// One element of a type that is known as the kernel is compiled, as float32.
template <class S>
struct TypedSingles {
  static constexpr int kWidth = 1;
  using Raw = S;

  static SD_DEVICE Raw read(const std::byte* address) {
    return *reinterpret_cast<const S*>(address);
  }
  static SD_DEVICE std::array<float, 1> unpack(Raw raw) { return {device_convert<float>(raw)}; }
};

// Singles and Packs have one interface. Reading is split into `fetch` and `decode` so that a thread
// can start several loads before it waits for the first.

/// Elements of any type, as `T`.
template <class T>
struct Singles {
  static constexpr int kWidth = 1;
  using Value = T;
  using Values = std::array<T, 1>;
  using Raw = std::uint64_t;

  static SD_DEVICE Raw fetch(const Operand& operand, Index offset) {
    return load_bits(operand, offset);
  }
  static SD_DEVICE Values decode(const Operand& operand, Raw raw) {
    return {from_bits<T>(operand.type, raw)};
  }
  static SD_DEVICE void write(const Operand& operand, Index offset, const Values& values) {
    store(operand, offset, values[0]);
  }

  /// Calls `body` with something that can `read` and `unpack` the type, and says whether it could.
  template <class Body>
  static SD_DEVICE bool with_known_type(DataType type, const Body& body) {
    with_float_storage(type, [&](auto zero) { body(TypedSingles<decltype(zero)>()); });
    return is_float_storage(type);
  }
};

/// `kCount` aligned and adjacent elements of `S`, or one of any type that repeats.
template <class S, int kCount = kPackBytes / sizeof(S)>
struct Packs {
  static constexpr int kWidth = kCount;
  using Value = std::conditional_t<std::is_enum_v<S>, float, S>;
  using Values = std::array<Value, kCount>;
  struct alignas(sizeof(S) * kCount) Stored {
    S elements[kCount];
  };
  struct alignas(Stored) Raw {
    std::uint64_t words[(sizeof(Stored) + 7) / 8];
  };

  static SD_DEVICE Raw read(const std::byte* address) {
    return *reinterpret_cast<const Raw*>(address);
  }

  static SD_DEVICE Values unpack(const Raw& raw) {
    constexpr int kPerWord = 8 / sizeof(S);
    Values values;
    SD_UNROLL
    for (int i = 0; i < kCount; ++i) {
      const std::uint64_t bits = raw.words[i / kPerWord] >> (8 * sizeof(S) * (i % kPerWord));
      values[i] = device_convert<Value>(std::bit_cast<S>(static_cast<BitsOf<S>>(bits)));
    }
    return values;
  }

  template <class Body>
  static SD_DEVICE bool with_known_type(DataType, const Body& body) {
    body(Packs());
    return true;
  }

  static SD_DEVICE Raw fetch(const Operand& operand, Index offset) {
    if (operand.repeats) return {{load_bits(operand, offset)}};
    return read(operand.data + offset);
  }

  static SD_DEVICE Values decode(const Operand& operand, const Raw& raw) {
    if (!operand.repeats) return unpack(raw);
    Values values;
    const auto value = from_bits<Value>(operand.type, raw.words[0]);
    SD_UNROLL
    for (int i = 0; i < kCount; ++i) values[i] = value;
    return values;
  }

  template <class T>
  static SD_DEVICE void write(const Operand& operand, Index offset,
                              const std::array<T, kCount>& values) {
    Stored stored;
    SD_UNROLL
    for (int i = 0; i < kCount; ++i) stored.elements[i] = device_convert<S>(values[i]);
    *reinterpret_cast<Stored*>(operand.data + offset) = stored;
  }
};

/// Drops the first item. A loop that takes items so need not be unrolled to keep them in registers.
template <class Item, int kCount>
SD_DEVICE void shift_down(Item (&items)[kCount]) {
  SD_UNROLL
  for (int i = 1; i < kCount; ++i) items[i - 1] = items[i];
}

/// Calls `body` with the Singles or Packs that a launch asks for.
template <class Body>
void with_access(DataType compute, Packing packing, const Body& body) {
  if (!packing) return with_compute_type(compute, [&]<class T>(T) { body(Singles<T>()); });
  with_element_type(*packing, [&]<class S>(S) {
    if constexpr (sizeof(S) > 1) body(Packs<S>());
  });
}

}  // namespace sd::internal::cuda
