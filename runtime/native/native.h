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

/* What a native call has yet to throw in its Java caller: a callback's exception, the glue's error,
   or both. */
typedef struct failure {
  jthrowable thrown;
  infobind_error error;
  /* The caller came through FFM. */
  int is_parked;
} failure;

/* All that is kept for a thread, so that a callback pays for one lookup. */
typedef struct java_thread {
  JNIEnv* env;         /* Null unless it is attached. */
  int is_native;       /* It was attached for a callback, and is not one of Java's own. */
  int may_have_failed; /* Spares a JNI call: only then can anything be pending or parked. */
  /* JNI leaves an exception pending. FFM has no such thing, so it waits here, as a global
     reference, until the caller asks. */
  failure parked;
  jthrowable carried;    /* What an FFM upcall has just thrown, as a global reference. */
  uintptr_t stack_floor; /* Below it there is no room for an FFM upcall. 0 until it is known. */
} java_thread;

/* Only the second brings `env` up to date, and so may not run in a critical call. */
java_thread* own_thread(void);
java_thread* this_thread(void);

/* Around a call into Java. A native thread attaches at its first, and detaches when it exits.
   False, with nothing to leave, if the thread cannot attach or the JVM has stopped. */
int enter_java(java_thread* thread);
void leave_java(const java_thread* thread);
/* The same for a thread that has entered before, where `env` may be out of date. */
int reenter_java(const java_thread* thread);

/* Whether the shutdown hooks have started. */
int is_jvm_exiting(void);

/* Tells the user, once for each thread, that its stack has no room for a callback. */
void report_failed_callback(void);

/* For glue that is about to leave an exception pending. */
JNIEnv* env_for_throwing(void);

/* Returns a local reference to the pending exception, which it clears, or null. */
jthrowable take_exception(JNIEnv* env);

/* Around a call into Java. The first sets aside what has failed so far. The second puts that back,
   adds what the call threw, if anything, and deletes the local references to both. */
failure suspend_failure(java_thread* thread);
void resume_failure(java_thread* thread, const failure* earlier, jthrowable thrown);

/* Runs the target of Upcalls.java whose number leads `frame`, and returns zero if that fails. With
   `thrown`, an exception that a Java caller can receive is left there, for C++ to unwind with. */
infobind_slot call_java(const infobind_slot* frame, infobind_peer** thrown);

/* Null unless a Java caller can receive the exception. */
infobind_peer* new_exception_peer(JNIEnv* env, jthrowable thrown);

/* Each is null if the library is no glue. */
const infobind_table* table_of(jlong library);
const infobind_descriptor* descriptor_of(jlong library);

/* The group must exist. */
const infobind_function_entry* functions_of(jlong library, int group);

const char* signature_of(const infobind_function_entry* function);

/* Tells whether every symbol that the function needs exists, and gives the first, if any. */
int resolve(jlong library, const infobind_function_entry* function, void** first);

#endif
