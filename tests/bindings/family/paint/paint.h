#pragma once
#include <paint/brush.h>
#include <unrelated.h>

#include "shapes.h"
#include "stdio.h"

struct Canvas {
  shape outline;
  void (*on_draw)(int);
};

inline shape triangle(void) { return {3}; }
inline int visit(shape_visitor visitor, shape* s) { return visitor(s); }
inline int paint_count_call(void) { return shapes_count_call(); }
inline int paint_version(void) { return 2; }
inline int paint_private(void) { return 0; }
