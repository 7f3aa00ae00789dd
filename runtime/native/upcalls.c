/* The one way from C into Java, by JNI or through an FFM stub. */
#include <stdatomic.h>

#include "native.h"
#include "system.h"

/* The JVM ends the process if an FFM upcall overflows the stack before its handler is in place. Its
   shadow zone takes at most 200 KB. With less room than this, JNI serves, which throws instead. */
enum { FFM_STACK_BYTES = 256 * 1024 };

typedef jlong (*upcall_stub)(const infobind_slot* frame);

static jclass upcalls;
static jmethodID call_method;
static _Atomic upcall_stub stub;

static int has_room_for_ffm(java_thread* thread) {
  if (thread->stack_floor == 0) {
    const uintptr_t limit = stack_limit();
    thread->stack_floor = limit == 0 ? UINTPTR_MAX : limit + FFM_STACK_BYTES;
  }
  return (uintptr_t)__builtin_frame_address(0) > thread->stack_floor;
}

/* Both set `thrown` to a local reference if Java threw. */
static jlong run_by_jni(JNIEnv* env, const infobind_slot* frame, jthrowable* thrown) {
  const jvalue argument = {.j = address_of(frame)};
  const jlong result = (*env)->CallStaticLongMethodA(env, upcalls, call_method, &argument);
  if (!(*env)->ExceptionCheck(env)) return result;
  *thrown = take_exception(env);
  return 0;
}

static jlong run_by_ffm(java_thread* thread, const infobind_slot* frame, jthrowable* thrown) {
  const jlong result = stub(frame);
  if (thread->carried == NULL) return result;
  JNIEnv* env = this_thread()->env;
  *thrown = (*env)->NewLocalRef(env, thread->carried);
  (*env)->DeleteGlobalRef(env, thread->carried);
  thread->carried = NULL;
  return 0;
}

infobind_slot call_java(const infobind_slot* frame, infobind_peer** thrown) {
  java_thread* thread = own_thread();
  const int by_ffm = stub != NULL && has_room_for_ffm(thread);
  const int has_failed = thread->may_have_failed;
  /* Asking for the JNIEnv takes a fifth of an FFM upcall, which needs none unless it fails. */
  const int needs_env = !by_ffm || has_failed || thread->env == NULL;
  if (!(needs_env ? enter_java(thread) : reenter_java(thread))) return (infobind_slot){0};
  const failure earlier = has_failed ? suspend_failure(thread) : (failure){0};
  jthrowable exception = NULL;
  const jlong result =
      by_ffm ? run_by_ffm(thread, frame, &exception) : run_by_jni(thread->env, frame, &exception);
  if (exception != NULL && thrown != NULL) {
    *thrown = new_exception_peer(thread->env, exception);
    if (*thrown != NULL) {
      (*thread->env)->DeleteLocalRef(thread->env, exception);
      exception = NULL;
    }
  }
  if (has_failed || exception != NULL) resume_failure(thread, &earlier, exception);
  leave_java(thread);
  return (infobind_slot){result};
}

NATIVE(void, prepareUpcalls, jclass type) {
  JNIEnv* env = infobind_env;
  upcalls = (*env)->NewGlobalRef(env, type);
  call_method = (*env)->GetStaticMethodID(env, type, "callByJni", "(J)J");
}

NATIVE(void, useUpcallStub, jlong address) { stub = (upcall_stub)(intptr_t)address; }

NATIVE(void, carry, jthrowable thrown) {
  own_thread()->carried = (*infobind_env)->NewGlobalRef(infobind_env, thrown);
}
