/* Internal: how the runtime finds the JNI function for each entry of the glue's table, and the C
   functions that stand for Java callbacks. */
#ifndef INFOBIND_JNI_H
#define INFOBIND_JNI_H

#include <jni.h>
#include <stdlib.h>

#include "../c/infobind_table.h"

#define INFOBIND_THUNKS_PER_TYPE 5

/* The parameters that every JNI function starts with. */
#define INFOBIND_JNI \
  JNIEnv *infobind_env __attribute__((unused)), jclass infobind_class __attribute__((unused))

/* A native method, for the function at `entry` in its group of the glue's table. That gives
   its name, its signature and its symbols. It is registered only if those are all found; otherwise
   a call throws. */
typedef struct infobind_native {
  int entry;
  /* It takes an array before each parameter that the signature marks. */
  int is_critical;
  infobind_function function;
  /* If set, it receives the address of the first symbol. */
  void* target;
} infobind_native;

/* The natives of the table's group with that number, ending with a null function. */
typedef struct infobind_group {
  int number;
  const infobind_native* natives;
} infobind_group;

/* An integer or an address is widened to the first member, and a float to the second. */
typedef union infobind_slot {
  int64_t whole;
  double real;
} infobind_slot;

/* A Java callback, on either back end. `call` fills frame[0] itself, and returns zero if Java
   threw. The arguments follow, led by the address for a by-value result if there is one. */
typedef struct infobind_callback infobind_callback;
struct infobind_callback {
  infobind_slot (*call)(const infobind_callback* callback, infobind_slot* frame);
};

/* How C calls back into the class named `key`. Each of the `thunks` calls its entry of `claims`.
   The first callbacks get one each, and all others share the last. */
typedef struct infobind_upcall {
  const char* key;
  const infobind_function* thunks;
  const infobind_callback** claims;
} infobind_upcall;

/* One file of the JNI layer. Each list ends with null pointers. */
typedef struct infobind_part {
  const infobind_group* groups;
  const infobind_upcall* upcalls;
} infobind_part;

/* What the JNI layer exports, as `infobind_binding`. The list ends with a null. */
typedef struct infobind_descriptor {
  int64_t interface_version;
  int64_t checksum;
  const infobind_part* const* parts;
  /* The runtime stores a function here, which returns this thread's JNIEnv. */
  JNIEnv* (**env_for_throwing)(void);
} infobind_descriptor;

/* Each binding names a class of its own, whose method `fail` knows its `exception` rules. */
#ifndef INFOBIND_FAILURE_CLASS
#define INFOBIND_FAILURE_CLASS "org/infobind/internal/Glue"
#endif

/* Throws the exception of a failed call, unless a callback's is already pending. A null `type`
   stands for the class above. */
__attribute__((noinline, cold, unused)) static void infobind_throw(JNIEnv* env, jclass type,
                                                                   infobind_error* error) {
  if (error->ib_thrown != NULL) {
    error->ib_thrown->ib_raise(error->ib_thrown);
    error->ib_thrown->ib_release(error->ib_thrown);
  }
  const char* text = error->ib_message != NULL ? error->ib_message : "C++ exception";
  const jsize length = (jsize)__builtin_strlen(text);
  jbyteArray bytes = (*env)->ExceptionCheck(env) ? NULL : (*env)->NewByteArray(env, length);
  jmethodID fail = NULL;
  if (bytes != NULL) {
    (*env)->SetByteArrayRegion(env, bytes, 0, length, (const jbyte*)text);
    if (type == NULL) type = (*env)->FindClass(env, INFOBIND_FAILURE_CLASS);
    if (type != NULL) fail = (*env)->GetStaticMethodID(env, type, "fail", "([BIJ)V");
    const jlong exception = (jlong)(intptr_t)error->ib_exception;
    if (fail != NULL)
      (*env)->CallStaticVoidMethod(env, type, fail, bytes, error->ib_kind, exception);
  }
  if (fail == NULL && error->ib_exception != NULL)
    error->ib_exception->ib_release(error->ib_exception, 0, 0, error);
  free(error->ib_message);
}

/* The error channel of every call that pins nothing. The runtime's own library has none. */
#ifdef INFOBIND_ENV_FOR_THROWING
INFOBIND_HIDDEN extern JNIEnv* (*INFOBIND_ENV_FOR_THROWING)(void);

__attribute__((cold)) static void infobind_deliver(infobind_error* error) {
  infobind_throw(INFOBIND_ENV_FOR_THROWING(), NULL, error);
}

__attribute__((unused)) static infobind_error infobind_to_java = {.ib_deliver = infobind_deliver};
#endif

/* Pins an argument of a critical call. Without an array, the offset is the address itself. */
static inline char* infobind_pin(JNIEnv* env, jarray array, int* failed) {
  if (array == NULL || *failed) return NULL;
  char* elements = (char*)(*env)->GetPrimitiveArrayCritical(env, array, NULL);
  *failed = elements == NULL;
  return elements;
}

static inline void* infobind_at(const char* elements, jlong offset) {
  return (void*)((intptr_t)elements + (intptr_t)offset);
}

static inline void infobind_unpin(JNIEnv* env, jarray array, char* elements, jint mode) {
  if (elements != NULL) (*env)->ReleasePrimitiveArrayCritical(env, array, elements, mode);
}

#endif
