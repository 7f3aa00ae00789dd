// Shapes for the rules that JavaCPP's presets have.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

struct Image {
  int pixels = 4;
};
struct Mask {
  char unused = 0;
  int bits = 9;
};
struct Proxy {
  Proxy(const Image& image) : count(image.pixels) {}
  Proxy(const Mask& mask) : count(mask.bits) {}
  int count;
};
typedef const Proxy& Input;
typedef const Proxy& Unrelated;
inline int count_of(Input input) { return input.count; }
inline int count_or(Input input = Image(), int more = 0) { return input.count + more; }
inline int count_unrelated(Unrelated input) { return input.count; }

struct Duo {
  double parts[2];
};
inline Duo duo(double first, double second) { return {{first, second}}; }

struct Extent {
  int width, height;
};
struct Area {
  int x, y, width, height;
  Extent size() const { return {width, height}; }
};
struct Span {
  int from, to;
  int iterator() const { return from; }
};

inline int descriptor_of(FILE* file) { return fileno(file); }

struct Tally {
  int count = 0;
  int next() { return ++count; }
};
inline int count_in(const Tally& tally) { return tally.count; }

inline bool is_set(void (*function)(void)) { return function != nullptr; }

#define OLD __attribute__((unused))
OLD inline int watts() { return 40; }

struct Sizer {
  int* sizes;
  Extent operator()() const { return {sizes[0], sizes[1]}; }
  int operator[](int i) const { return sizes[i]; }
};
struct Grid {
  int sizes[2] = {5, 6};
  Sizer size{sizes};
};

inline int second_byte(void* data) { return static_cast<char*>(data)[1]; }

#define FIXED constexpr
struct Limits {
  static FIXED int most = 12;
};

template <int kCount>
struct Tuple {
  double numbers[kCount];
};
typedef Tuple<2> Tuple2;
inline void measure(std::vector<Tuple2>& tuples) { tuples.push_back({{1, 2}}); }

inline void sign(std::string* text) { *text += " Ada"; }

struct Shade {
  explicit Shade(int value) : level(value) {}
  char padding[8]{};
  int level;
};
