/* References through which C++ holds a Java object: see infobind_peer. */
#include <stdatomic.h>

#include "native.h"

/* In place of a method, as in Peer.java. */
enum { RELEASED = -1 };

typedef struct java_peer {
  infobind_peer base;
  atomic_int references;
  /* Either a global reference, or else the number of a target in Upcalls.java. */
  jthrowable exception;
  jint target;
  char bytes[];
} java_peer;

static jclass peer_type;
static jmethodID describe_method;

static infobind_peer* call(infobind_peer* base, int method, long long* frame, int may_unwind) {
  const infobind_slot request[] = {{((java_peer*)base)->target}, {method}, {address_of(frame)}};
  infobind_peer* thrown = NULL;
  call_java(request, may_unwind ? &thrown : NULL);
  return thrown;
}

static void retain(infobind_peer* base) { ((java_peer*)base)->references++; }

static void let_go(java_peer* peer) {
  if (peer->exception == NULL) {
    call(&peer->base, RELEASED, NULL, 0);
    return;
  }
  java_thread* thread = own_thread();
  if (!enter_java(thread)) return;
  (*thread->env)->DeleteGlobalRef(thread->env, peer->exception);
  leave_java(thread);
}

static void release(infobind_peer* base) {
  java_peer* peer = (java_peer*)base;
  if (--peer->references > 0) return;
  /* Static C++ objects are destroyed after the JVM, when a call into it would never return. */
  if (!is_jvm_exiting()) let_go(peer);
  free(peer);
}

static void raise_in_java(infobind_peer* base) {
  JNIEnv* env = this_thread()->env;
  if (!(*env)->ExceptionCheck(env)) (*env)->Throw(env, ((java_peer*)base)->exception);
}

static infobind_peer* new_peer(JNIEnv* env, jthrowable exception, jint target, jbyteArray bytes) {
  const jsize length = (*env)->GetArrayLength(env, bytes);
  java_peer* peer = malloc(sizeof(java_peer) + (size_t)length);
  if (peer == NULL) return NULL;
  peer->base = (infobind_peer){call, retain, release, raise_in_java, peer->bytes};
  atomic_init(&peer->references, 1);
  peer->exception = exception;
  peer->target = target;
  (*env)->GetByteArrayRegion(env, bytes, 0, length, (jbyte*)peer->bytes);
  return &peer->base;
}

infobind_peer* new_exception_peer(JNIEnv* env, jthrowable thrown) {
  jbyteArray message = (*env)->CallStaticObjectMethod(env, peer_type, describe_method, thrown);
  const int has_caller = !(*env)->ExceptionCheck(env) && message != NULL;
  (*env)->ExceptionClear(env);
  jthrowable kept = has_caller ? (*env)->NewGlobalRef(env, thrown) : NULL;
  infobind_peer* peer = kept == NULL ? NULL : new_peer(env, kept, 0, message);
  if (peer == NULL) (*env)->DeleteGlobalRef(env, kept);
  (*env)->DeleteLocalRef(env, message);
  return peer;
}

NATIVE(void, preparePeers, jclass type) {
  JNIEnv* env = infobind_env;
  peer_type = (*env)->NewGlobalRef(env, type);
  describe_method = (*env)->GetStaticMethodID(env, type, "describe", "(Ljava/lang/Throwable;)[B");
}

NATIVE(jlong, newPeer, jint target, jbyteArray overridden) {
  return address_of(new_peer(infobind_env, NULL, target, overridden));
}

NATIVE(jlong, invoke, jlong hook, jlong subject, jlong first, jlong second) {
  infobind_error error = {0};
  const void* result = ((infobind_hook)(intptr_t)hook)(pointer(subject), first, second, &error);
  if (error.ib_failed) infobind_throw(infobind_env, NULL, &error);
  return address_of(result);
}
