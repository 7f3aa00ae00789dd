/* JNI's own handles, for programs that pass them on to a library. */
#include "native.h"

NATIVE(jlong, javaVm) {
  JavaVM* vm = NULL;
  (*infobind_env)->GetJavaVM(infobind_env, &vm);
  return address_of((const void*)vm);
}

NATIVE(jlong, newGlobalReference, jobject object) {
  return address_of((*infobind_env)->NewGlobalRef(infobind_env, object));
}

NATIVE(void, deleteGlobalReference, jlong reference) {
  (*infobind_env)->DeleteGlobalRef(infobind_env, pointer(reference));
}
