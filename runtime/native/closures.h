/* C functions made at run time, for callbacks beyond a type's compiled thunks. */
#ifndef INFOBIND_CLOSURES_H
#define INFOBIND_CLOSURES_H

#include "native.h"

/* Returns a function of the given infobind_upcall shape that invokes `callback`, or null. */
void* new_closure(const char* shape, const infobind_callback* callback);

#endif
