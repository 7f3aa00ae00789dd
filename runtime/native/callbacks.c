/* Calls from C into Java, and what becomes of an exception in one. */
#include <stdio.h>
#include <string.h>

#include "closures.h"
#include "native.h"

/* A letter for each of at most 255 arguments and the result, two brackets and a NUL. */
enum { MOST_SIGNATURE_BYTES = 259 };

typedef struct java_callback {
  infobind_callback base;
  jclass type;
  jmethodID upcall;
  jint slot;
  char result; /* The JNI letter of the upcall's result. */
} java_callback;

static jclass callback_type;
static jmethodID report_failure;

JNIEnv* env_for_throwing(void) {
  java_thread* thread = this_thread();
  /* The destructor of the C++ exception runs afterwards, and may call Java. */
  thread->may_have_pending = 1;
  return thread->env;
}

static jthrowable take_exception(JNIEnv* env) {
  jthrowable pending = (*env)->ExceptionOccurred(env);
  if (pending != NULL) (*env)->ExceptionClear(env);
  return pending;
}

jthrowable suspend_exception(java_thread* thread) {
  if (!thread->may_have_pending) return NULL;
  thread->may_have_pending = 0;
  return take_exception(thread->env);
}

void settle(java_thread* thread, jthrowable earlier) {
  JNIEnv* env = thread->env;
  jthrowable thrown = take_exception(env);
  jthrowable pending = earlier;
  if (thrown != NULL) {
    pending = (*env)->CallStaticObjectMethod(env, callback_type, report_failure, thrown, earlier);
    if ((*env)->ExceptionCheck(env)) {
      /* Reporting itself failed, as it does when the stack is exhausted. */
      (*env)->ExceptionClear(env);
      if (thread->is_native) report_failed_callback();
      pending = (*env)->NewLocalRef(env, earlier != NULL ? earlier : thrown);
    }
    (*env)->DeleteLocalRef(env, thrown);
    (*env)->DeleteLocalRef(env, earlier);
  }
  thread->may_have_pending = pending != NULL;
  if (pending == NULL) return;
  (*env)->Throw(env, pending);
  (*env)->DeleteLocalRef(env, pending);
}

static jvalue invoke(JNIEnv* env, const java_callback* callback, const jvalue* arguments) {
  jclass type = callback->type;
  jmethodID upcall = callback->upcall;
  jvalue result = {.j = 0};
  switch (callback->result) {
    case 'Z':
      result.z = (*env)->CallStaticBooleanMethodA(env, type, upcall, arguments);
      break;
    case 'B':
      result.b = (*env)->CallStaticByteMethodA(env, type, upcall, arguments);
      break;
    case 'S':
      result.s = (*env)->CallStaticShortMethodA(env, type, upcall, arguments);
      break;
    case 'I':
      result.i = (*env)->CallStaticIntMethodA(env, type, upcall, arguments);
      break;
    case 'J':
      result.j = (*env)->CallStaticLongMethodA(env, type, upcall, arguments);
      break;
    case 'F':
      result.f = (*env)->CallStaticFloatMethodA(env, type, upcall, arguments);
      break;
    case 'D':
      result.d = (*env)->CallStaticDoubleMethodA(env, type, upcall, arguments);
      break;
    default:
      (*env)->CallStaticVoidMethodA(env, type, upcall, arguments);
  }
  return result;
}

static jvalue call_java(const infobind_callback* base, jvalue* arguments) {
  const java_callback* callback = (const java_callback*)base;
  const jvalue zero = {.j = 0};
  java_thread* thread = enter_java();
  if (thread == NULL) return zero;
  JNIEnv* env = thread->env;
  jthrowable earlier = suspend_exception(thread);
  arguments[0].i = callback->slot;
  const jvalue result = invoke(env, callback, callback->slot == 0 ? arguments + 1 : arguments);
  const int threw = (*env)->ExceptionCheck(env);
  if (threw || earlier != NULL) settle(thread, earlier);
  leave_java(thread);
  return threw ? zero : result;
}

static const infobind_upcall* find_upcall(jlong library, const char* key) {
  for (const infobind_group* const* part = descriptor_of(library)->parts; *part != NULL; part++) {
    for (const infobind_group* group = *part; group->key != NULL; group++) {
      if (group->upcall != NULL && strcmp(group->key, key) == 0) return group->upcall;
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

/* `signature` starts with "(I", for the slot. Slot 0 has a method that does not take it. */
static jmethodID upcall_method(JNIEnv* env, jclass type, const char* signature, jint slot) {
  char own[MOST_SIGNATURE_BYTES];
  snprintf(own, sizeof own, "(%s", signature + (slot == 0 ? 2 : 1));
  char name[2 * MOST_SIGNATURE_BYTES];
  snprintf(name, sizeof name, "%s", slot == 0 ? "firstUpcall$" : "upcall$");
  jmethodID method = (*env)->GetStaticMethodID(env, type, name, own);
  if (method != NULL) return method;
  name_for_this_platform(env, name, own);
  return (*env)->GetStaticMethodID(env, type, name, own);
}

NATIVE(void, prepareCallbacks, jclass reporter) {
  JNIEnv* env = infobind_env;
  callback_type = (*env)->NewGlobalRef(env, reporter);
  report_failure = (*env)->GetStaticMethodID(
      env, reporter, "failed", "(Ljava/lang/Throwable;Ljava/lang/Throwable;)Ljava/lang/Throwable;");
}

NATIVE(jlong, newCallback, jlong library, jclass type, jbyteArray key, jint slot) {
  JNIEnv* env = infobind_env;
  const infobind_class_entry* entry = find_class(env, library, key);
  const infobind_upcall* upcall = entry == NULL ? NULL : find_upcall(library, entry->ib_key);
  if (upcall == NULL) return 0;
  jmethodID method = upcall_method(env, type, upcall->signature, slot);
  java_callback* callback = method == NULL ? NULL : malloc(sizeof(java_callback));
  if (callback == NULL) return 0;
  *callback = (java_callback){{call_java},
                              (*env)->NewGlobalRef(env, type),
                              method,
                              slot,
                              strchr(upcall->signature, ')')[1]};
  void* function = claim_function(upcall, &callback->base);
  if (function == NULL) {
    (*env)->DeleteGlobalRef(env, callback->type);
    free(callback);
  }
  return address_of(function);
}
