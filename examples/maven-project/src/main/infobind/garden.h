#pragma once

#include "spacing.h"

/** A rectangular bed, in centimetres. */
struct Bed {
  int length;
  int width;
};

static inline int plants_in(const struct Bed* bed) {
  return (bed->length / PLANT_SPACING) * (bed->width / PLANT_SPACING);
}
