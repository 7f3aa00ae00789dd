// What differs between platforms, and must be right on each from one set of classes.
#pragma once

#include <climits>
#include <cstdint>
#include <cwchar>
#include <string>
#include <vector>

#define LARGEST_LONG LONG_MAX
#define LARGEST_UNSIGNED ULONG_MAX
#define LOWEST_CHAR CHAR_MIN
#define FROM_BLOCK BLOCK

#ifdef _WIN32
#define SYSTEM "windows"
#define ONLY_WINDOWS 7
using word = int32_t;
struct Registry {
  int keys = 3;
};
inline int only_windows() { return 1; }
#else
#define SYSTEM "linux"
using word = int64_t;
inline int only_linux() { return 2; }
#endif

enum class Mode { Same = 1, Wide = sizeof(long) };

struct Mixed {
  Mixed() = default;
  explicit Mixed(word start, int step) : number(start + step) {}

  char letter = 'a';
  long number = -5;
  unsigned long bits = ULONG_MAX;
  wchar_t wide = L'\u20ac';
#ifndef _WIN32
  int descriptor = 4;
#endif
  long list[3] = {1, -2, 3};
  int last = 9;
};

inline long size_of_mixed() { return sizeof(Mixed); }
inline int last_of(const Mixed& mixed) { return mixed.last; }
inline long negated(long value) { return -value; }
inline unsigned long all_bits() { return ULONG_MAX; }
inline word doubled(word value) { return 2 * value; }
inline int as_int(char letter) { return letter; }

inline long sum(const long* values, int count) {
  long total = 0;
  for (int i = 0; i < count; ++i) total += values[i];
  return total;
}
inline std::vector<long> countdown() { return {2, 1, -1}; }

inline int wide_length(const wchar_t* text) { return static_cast<int>(std::wcslen(text)); }
inline void wide_fill(wchar_t* text) { std::wcscpy(text, L"a\U0001F600b"); }
inline const wchar_t* wide_name() { return L"\u00e9\U0001F600"; }
inline std::wstring wide_twice(const std::wstring& text) { return text + text; }

using producer = long (*)();
using folder = long (*)(long, unsigned long);
inline long produce(producer from) { return from(); }
inline long fold(folder with) { return with(-1, ULONG_MAX); }

struct Counter {
  virtual ~Counter() = default;
  virtual long next(long from) { return from + 1; }
};
inline long count_from(Counter& counter, long from) { return counter.next(from); }
