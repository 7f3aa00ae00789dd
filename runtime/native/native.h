/* What the files of the runtime's native library share. It is C, so that loading it does not tie
   the process to one version of the C++ library. */
#ifndef INFOBIND_NATIVE_H
#define INFOBIND_NATIVE_H

#include "../support/jni/infobind_jni.h"

/* Defines a method of org.infobind.internal.Native. */
#define NATIVE(result, name, ...)                                          \
  INFOBIND_EXPORT result JNICALL Java_org_infobind_internal_Native_##name( \
      INFOBIND_JNI __VA_OPT__(, ) __VA_ARGS__)

static inline void* pointer(jlong address) { return (void*)(intptr_t)address; }

static inline jlong address_of(const void* p) { return (jlong)(intptr_t)p; }

/* Copies a NUL-terminated byte array. The caller frees the copy; null means Java has an error. */
char* copy_text(JNIEnv* env, jbyteArray bytes);

/* All that is kept for a thread, so that a callback pays for one lookup. */
typedef struct java_thread {
  JNIEnv* env;          /* Null unless it is attached. */
  int is_native;        /* It was attached for a callback, and is not one of Java's own. */
  int may_have_pending; /* Spares a JNI call: only after a failure can an exception be pending. */
} java_thread;

java_thread* this_thread(void);

/* Around a call into Java. A native thread attaches at its first, and detaches when it exits. Null,
   with nothing to leave, if the thread cannot attach or the JVM has stopped. */
java_thread* enter_java(void);
void leave_java(const java_thread* thread);

/* Whether the shutdown hooks have started. */
int is_jvm_exiting(void);

/* Tells the user, once for each thread, that its stack has no room for a callback. */
void report_failed_callback(void);

/* For glue that is about to leave an exception pending. */
JNIEnv* env_for_throwing(void);

/* Around a call into Java: takes the exception that an earlier one left pending, if any, and then
   leaves the first exception pending, which the JVM throws when the native call returns. */
jthrowable suspend_exception(java_thread* thread);
void settle(java_thread* thread, jthrowable earlier);

/* Java that serves several platforms has a method for each where their signatures differ. This
   appends "$" and the primitives of `signature` to `name`, and clears the error of a first try. */
void name_for_this_platform(JNIEnv* env, char* name, const char* signature);

/* Each is null if the library is no glue. */
const infobind_table* table_of(jlong library);
const infobind_descriptor* descriptor_of(jlong library);

/* Null if the class has no functions and no layout, or if Java has an error. */
const infobind_class_entry* find_class(JNIEnv* env, jlong library, jbyteArray key);

const char* signature_of(const infobind_function_entry* function);

/* Tells whether every symbol that the function needs exists, and gives the first, if any. */
int resolve(jlong library, const infobind_function_entry* function, void** first);

#endif
