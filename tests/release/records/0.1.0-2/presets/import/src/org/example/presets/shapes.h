#pragma once

#include "units.h"

#define SHAPES_API
#define SHAPES_NAME "shapes"
#define SHAPES_PERIMETER(square) (SIDES * (square)->side.metres)

typedef struct {
  length_t side;
} square_t;

SHAPES_API void shapes_reset(void);
SHAPES_API void shapes_dump(void);

static inline int shapes_sides(void) { return SIDES; }
static inline int shapes_area(const square_t* s) { return s->side.metres * s->side.metres; }
