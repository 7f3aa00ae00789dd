/* Takes exceptions and the glue's errors past C frames, to the Java that made the call. */
#include <stdatomic.h>

#include "native.h"

static jclass failures;
static jmethodID failed_method, is_jni_caller_method;

/* The threads that have a parked failure. Java reads it after each FFM call. */
static atomic_int parked_count;
static atomic_int has_ffm_calls;

static failure* park(java_thread* thread) {
  if (!thread->parked.is_parked) parked_count++;
  thread->parked.is_parked = 1;
  thread->may_have_failed = 1;
  return &thread->parked;
}

/* It makes no JNI call, since it may run in a critical one. */
static void park_error(infobind_error* error) { park(own_thread())->error = *error; }

static void park_exception(java_thread* thread, jthrowable thrown) {
  JNIEnv* env = thread->env;
  failure* parked = park(thread);
  /* One is left over if the stack had no room to ask for it. */
  (*env)->DeleteGlobalRef(env, parked->thrown);
  parked->thrown = (*env)->NewGlobalRef(env, thrown);
}

jthrowable take_exception(JNIEnv* env) {
  jthrowable pending = (*env)->ExceptionOccurred(env);
  if (pending != NULL) (*env)->ExceptionClear(env);
  return pending;
}

JNIEnv* env_for_throwing(void) {
  java_thread* thread = this_thread();
  /* The destructor of the C++ exception runs afterwards, and may call Java. */
  thread->may_have_failed = 1;
  return thread->env;
}

failure suspend_failure(java_thread* thread) {
  JNIEnv* env = thread->env;
  jthrowable pending = take_exception(env);
  if (pending != NULL || !thread->parked.is_parked) {
    thread->may_have_failed = thread->parked.is_parked;
    return (failure){.thrown = pending};
  }
  failure taken = thread->parked;
  taken.thrown = (*env)->NewLocalRef(env, thread->parked.thrown);
  (*env)->DeleteGlobalRef(env, thread->parked.thrown);
  thread->parked = (failure){0};
  thread->may_have_failed = 0;
  parked_count--;
  return taken;
}

/* Returns the one that the Java caller must receive, if any, in place of both references. */
static jthrowable first_of(const java_thread* thread, jthrowable earlier, jthrowable thrown) {
  JNIEnv* env = thread->env;
  jthrowable first = (*env)->CallStaticObjectMethod(env, failures, failed_method, thrown, earlier);
  if ((*env)->ExceptionCheck(env)) {
    /* Reporting itself failed, as it does when the stack is exhausted. */
    (*env)->ExceptionClear(env);
    if (thread->is_native) report_failed_callback();
    first = (*env)->NewLocalRef(env, earlier != NULL ? earlier : thrown);
  }
  (*env)->DeleteLocalRef(env, thrown);
  (*env)->DeleteLocalRef(env, earlier);
  return first;
}

/* Beside FFM, JNI still serves the runtime's own natives and those of other libraries. */
static int has_ffm_caller(JNIEnv* env) {
  if (!has_ffm_calls) return 0;
  const int is_jni = (*env)->CallStaticBooleanMethod(env, failures, is_jni_caller_method);
  if (!(*env)->ExceptionCheck(env)) return !is_jni;
  (*env)->ExceptionClear(env);
  return 1;
}

void resume_failure(java_thread* thread, const failure* earlier, jthrowable thrown) {
  JNIEnv* env = thread->env;
  const int is_first = earlier->thrown == NULL && !earlier->is_parked;
  jthrowable first = thrown == NULL ? earlier->thrown : first_of(thread, earlier->thrown, thrown);
  const int parks = first != NULL && (is_first ? has_ffm_caller(env) : earlier->is_parked);
  if (earlier->error.ib_failed) park(thread)->error = earlier->error;
  if (first == NULL) return;
  if (parks) {
    park_exception(thread, first);
  } else {
    thread->may_have_failed = 1;
    (*env)->Throw(env, first);
  }
  (*env)->DeleteLocalRef(env, first);
}

NATIVE(void, prepareFailures, jclass type) {
  JNIEnv* env = infobind_env;
  failures = (*env)->NewGlobalRef(env, type);
  failed_method = (*env)->GetStaticMethodID(
      env, type, "failed", "(Ljava/lang/Throwable;Ljava/lang/Throwable;)Ljava/lang/Throwable;");
  is_jni_caller_method = (*env)->GetStaticMethodID(env, type, "isJniCaller", "()Z");
}

NATIVE(jlong, parkingChannel) {
  static infobind_error channel = {.ib_deliver = park_error};
  has_ffm_calls = 1;
  return address_of(&channel);
}

NATIVE(jlong, parkedCount) { return address_of((void*)&parked_count); }

NATIVE(void, throwParked, jclass binding) {
  JNIEnv* env = infobind_env;
  if (!own_thread()->parked.is_parked) return;
  java_thread* thread = this_thread();
  failure parked = suspend_failure(thread);
  /* The destructor of the C++ exception may call Java. */
  thread->may_have_failed = 1;
  if (parked.thrown != NULL) (*env)->Throw(env, parked.thrown);
  if (parked.error.ib_failed) infobind_throw(env, binding, &parked.error);
}
