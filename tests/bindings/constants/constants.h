#pragma once
#include <limits.h>
#include <math.h>

#define RATIO 1.25
#define RATIO_ALIAS RATIO
#define WIDE_BIT (1ULL << 40)
#define IS_WIDE (WIDE_BIT > 0)
#define ALL_BITS 0xFFFFFFFFu
#define SMALLEST LLONG_MIN
#define THIRD (1.0f / 3)
#define ENDLESS (-INFINITY)
#define LETTER 'A'
#define POINTER_BYTES sizeof(void*)

#define SCOPE_TEXT "net::"
#define JOINED (SCOPE_TEXT "http")
#define WITH_NUL "a\0b"
#define HOSTILE "\"; } \\u0022 */ \n\t é 😀"
#define NOT_UTF8 "\x89PNG"

typedef void (*release_fn)(void*);
#define KEEP ((release_fn)0)
#define COPY ((release_fn) - 1)

struct Color {
  int red, green;
};
static const struct Color kGreen = {0, 255};
#define GREEN_ADDRESS (&kGreen)
#define GREEN_RED ((const int*)&kGreen)
#define RED (Color{255, 0})

#define OPEN_BRACE {
#define OPENS_TOO OPEN_BRACE
#define STATEMENT return 1;
#define A_TYPE unsigned int
#define A_LIST 1, 2
#define TODAY __DATE__
#define GONE 1
#undef GONE
#define AFTER_THE_BAD_ONES 7
#define TWICE(x) (2 * (x))

enum Mask { MaskNone = 0L, MaskTop = 0x100000000L };
enum { FIRST = -1, SECOND, native };
#define SECOND SECOND
enum class Door { Open, Shut, Ajar };
enum class Valve { Shut, Open };
enum class Side : bool { Port, Starboard };
inline int swing(Door d, Valve v) { return (10 * static_cast<int>(d)) + static_cast<int>(v); }

static const int kAnswer = 6 * 7;
namespace tags {
const char* const kVendor("acme");
}

#define AXIS_GETTER(a) \
  inline int extent##a(int scale) { return #a[0] * scale; }
namespace grid {
AXIS_GETTER(X)
AXIS_GETTER(Y)
}  // namespace grid

/// Ends early? */ class Broken { \u000a \u002a\u002f C:\users <b> & @deprecated é
/// @param größe how much
/// @return the same
inline int documented(int größe) { return größe; }
