#pragma once

#include <cstring>

#define ND4J_EXPORT __attribute__((visibility("default")))

typedef void* Nd4jPointer;
typedef long Nd4jIndex;

struct float16 {
  explicit float16(short value = 0) : bits(value) {}
  explicit operator short() const { return bits; }
  short bits;
};

class ND4J_EXPORT NativeOps {
 public:
  const char* deviceName(Nd4jPointer device) { return device == nullptr ? "none" : "some"; }
  int nameLength(const char* name) { return static_cast<int>(std::strlen(name)); }
  char otherOrder(char order) { return order == 'c' ? 'f' : 'c'; }
  Nd4jPointer stream(Nd4jPointer* extras) { return extras[1]; }
  Nd4jIndex offset(Nd4jIndex* offsets, Nd4jIndex i) { return offsets[i]; }
  float16 half(float16* halves, float16 i) { return halves[i.bits]; }
};
