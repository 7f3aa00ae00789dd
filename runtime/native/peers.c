/* References through which C++ holds a Java object: see infobind_peer. */
#include <stdatomic.h>

#include "native.h"

typedef struct java_peer {
  infobind_peer base;
  atomic_int references;
  jobject object;
  int is_exception;
  char bytes[];
} java_peer;

static jclass peer_type;
static jmethodID call_method, released_method, describe_method;

static infobind_peer* new_peer(JNIEnv* env, jobject object, jbyteArray bytes, int is_exception);

static void retain(infobind_peer* base) { ((java_peer*)base)->references++; }

static void release(infobind_peer* base) {
  java_peer* peer = (java_peer*)base;
  if (--peer->references > 0) return;
  /* Static C++ objects are destroyed after the JVM, when a JNI call would never return. */
  java_thread* thread = is_jvm_exiting() ? NULL : enter_java();
  if (thread != NULL) {
    JNIEnv* env = thread->env;
    if (!peer->is_exception) {
      jthrowable earlier = suspend_exception(thread);
      (*env)->CallVoidMethod(env, peer->object, released_method);
      settle(thread, earlier);
    }
    (*env)->DeleteGlobalRef(env, peer->object);
    leave_java(thread);
  }
  free(peer);
}

static void raise_in_java(infobind_peer* base) {
  JNIEnv* env = this_thread()->env;
  if (!(*env)->ExceptionCheck(env)) (*env)->Throw(env, ((java_peer*)base)->object);
}

/* Takes the pending exception, unless no Java caller could receive it. */
static infobind_peer* carry_exception(JNIEnv* env) {
  jthrowable thrown = (*env)->ExceptionOccurred(env);
  (*env)->ExceptionClear(env);
  jbyteArray message = (*env)->CallStaticObjectMethod(env, peer_type, describe_method, thrown);
  const int has_caller = !(*env)->ExceptionCheck(env) && message != NULL;
  infobind_peer* carried = has_caller ? new_peer(env, thrown, message, 1) : NULL;
  (*env)->ExceptionClear(env);
  if (carried == NULL) (*env)->Throw(env, thrown);
  (*env)->DeleteLocalRef(env, message);
  (*env)->DeleteLocalRef(env, thrown);
  return carried;
}

static infobind_peer* call(infobind_peer* base, int method, long long* frame, int may_unwind) {
  java_thread* thread = enter_java();
  if (thread == NULL) return NULL;
  JNIEnv* env = thread->env;
  jthrowable earlier = suspend_exception(thread);
  (*env)->CallVoidMethod(env, ((java_peer*)base)->object, call_method, method, address_of(frame));
  const int threw = (*env)->ExceptionCheck(env);
  infobind_peer* thrown = threw && may_unwind ? carry_exception(env) : NULL;
  if (threw || earlier != NULL) settle(thread, earlier);
  leave_java(thread);
  return thrown;
}

static infobind_peer* new_peer(JNIEnv* env, jobject object, jbyteArray bytes, int is_exception) {
  const jsize length = (*env)->GetArrayLength(env, bytes);
  java_peer* peer = malloc(sizeof(java_peer) + (size_t)length);
  jobject reference = peer == NULL ? NULL : (*env)->NewGlobalRef(env, object);
  if (reference == NULL) {
    free(peer);
    return NULL;
  }
  peer->base = (infobind_peer){call, retain, release, raise_in_java, peer->bytes};
  atomic_init(&peer->references, 1);
  peer->object = reference;
  peer->is_exception = is_exception;
  (*env)->GetByteArrayRegion(env, bytes, 0, length, (jbyte*)peer->bytes);
  return &peer->base;
}

NATIVE(void, preparePeers, jclass type) {
  JNIEnv* env = infobind_env;
  peer_type = (*env)->NewGlobalRef(env, type);
  call_method = (*env)->GetMethodID(env, type, "call", "(IJ)V");
  released_method = (*env)->GetMethodID(env, type, "released", "()V");
  describe_method = (*env)->GetStaticMethodID(env, type, "describe", "(Ljava/lang/Throwable;)[B");
}

NATIVE(jlong, newPeer, jobject peer, jbyteArray overridden) {
  return address_of(new_peer(infobind_env, peer, overridden, 0));
}

NATIVE(jlong, invoke, jlong hook, jlong subject, jlong first, jlong second) {
  infobind_error error = {0};
  const void* result = ((infobind_hook)(intptr_t)hook)(pointer(subject), first, second, &error);
  if (error.ib_failed) infobind_throw(infobind_env, &error);
  return address_of(result);
}
