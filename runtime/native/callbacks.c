/* Gives each Java callback a C function. */
#include <string.h>

#include "closures.h"
#include "native.h"

typedef struct java_callback {
  infobind_callback base;
  jint target;
} java_callback;

static infobind_slot call(const infobind_callback* callback, infobind_slot* frame) {
  frame[0].whole = ((const java_callback*)callback)->target;
  return call_java(frame, NULL);
}

static const infobind_upcall* find_upcall(jlong library, const char* key) {
  for (const infobind_part* const* part = descriptor_of(library)->parts; *part != NULL; part++) {
    for (const infobind_upcall* upcall = (*part)->upcalls; upcall->key != NULL; upcall++) {
      if (strcmp(upcall->key, key) == 0) return upcall;
    }
  }
  return NULL;
}

static void* claim_function(const infobind_upcall* upcall, const infobind_callback* callback) {
  enum { SHARED = INFOBIND_THUNKS_PER_TYPE - 1 };
  for (int i = 0; i < SHARED; i++) {
    if (__sync_bool_compare_and_swap(&upcall->claims[i], NULL, callback)) {
      return (void*)upcall->thunks[i];
    }
  }
  upcall->claims[SHARED] = &closure_callback;
  return new_closure(upcall->thunks[SHARED], callback);
}

NATIVE(jlong, newCallback, jlong library, jbyteArray key, jint target) {
  char* name = copy_text(infobind_env, key);
  const infobind_upcall* upcall = name == NULL ? NULL : find_upcall(library, name);
  free(name);
  java_callback* callback = upcall == NULL ? NULL : malloc(sizeof(java_callback));
  if (callback == NULL) return 0;
  *callback = (java_callback){{call}, target};
  void* function = claim_function(upcall, &callback->base);
  if (function == NULL) free(callback);
  return address_of(function);
}
