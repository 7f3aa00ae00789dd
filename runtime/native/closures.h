/* C functions made at run time, for callbacks beyond a type's compiled thunks. */
#ifndef INFOBIND_CLOSURES_H
#define INFOBIND_CLOSURES_H

#include "native.h"

/* What a thunk must call in order to serve closures. */
extern const infobind_callback closure_callback;

/* Returns a function that does what that thunk would do for `callback`, or null. */
void* new_closure(infobind_function thunk, const infobind_callback* callback);

#endif
