/* Internal: how the runtime finds the JNI function for each entry of the glue's table. */
#ifndef INFOBIND_JNI_H
#define INFOBIND_JNI_H

#include <jni.h>
#include <stdlib.h>

#include "../c/infobind_table.h"

#define INFOBIND_THUNKS_PER_TYPE 5

/* The parameters that every JNI function starts with. */
#define INFOBIND_JNI \
  JNIEnv *infobind_env __attribute__((unused)), jclass infobind_class __attribute__((unused))

/* A native method, for the function at `entry` in its class's list of the glue's table. That gives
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

/* A Java callback. A by-value result is written to an address that leads the arguments. `call`
   fills arguments[0] itself, and returns zero if Java threw. */
typedef struct infobind_callback infobind_callback;
struct infobind_callback {
  jvalue (*call)(const infobind_callback* callback, jvalue* arguments);
};

/* How C calls back into one class. Each of the `thunks` calls its entry of `claims`. The first
   callbacks get one each, and all others share the last. */
typedef struct infobind_upcall {
  const char* signature;
  const infobind_function* thunks;
  const infobind_callback** claims;
} infobind_upcall;

/* Natives of the class named `key`, ending with a null function. A class may have several groups.
 */
typedef struct infobind_group {
  const char* key;
  const infobind_native* natives;
  const infobind_upcall* upcall;
} infobind_group;

/* What the JNI layer exports, as `infobind_binding`. Each list ends with a null. */
typedef struct infobind_descriptor {
  int64_t interface_version;
  int64_t checksum;
  const infobind_group* const* parts;
  /* The runtime stores a function here, which returns this thread's JNIEnv. */
  JNIEnv* (**env_for_throwing)(void);
} infobind_descriptor;

/* A binding with `exception` rules names a class of its own, which makes those exceptions. */
#ifndef INFOBIND_FAILURE_CLASS
#define INFOBIND_FAILURE_CLASS "org/infobind/internal/Glue"
#endif

/* Throws the exception of a failed call, unless a callback's is already pending. */
__attribute__((noinline, cold, unused)) static void infobind_throw(JNIEnv* env,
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
    jclass type = (*env)->FindClass(env, INFOBIND_FAILURE_CLASS);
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
  infobind_throw(INFOBIND_ENV_FOR_THROWING(), error);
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
