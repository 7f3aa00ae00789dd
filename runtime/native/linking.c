/* Opens libraries and finds their symbols. */
#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <string.h>

#include "native.h"

static void store_error(JNIEnv* env, jobjectArray error, const char* message) {
  const jsize length = (jsize)strlen(message);
  jbyteArray bytes = (*env)->NewByteArray(env, length);
  if (bytes == NULL) return;
  (*env)->SetByteArrayRegion(env, bytes, 0, length, (const jbyte*)message);
  (*env)->SetObjectArrayElement(env, error, 0, bytes);
}

/* Binding is lazy, so that a function which the library lacks fails its own call and no other. */
NATIVE(jlong, open, jbyteArray file, jboolean global, jobjectArray error) {
  char* path = copy_text(infobind_env, file);
  if (path == NULL) return 0;
  void* library = dlopen(path, RTLD_LAZY | (global ? RTLD_GLOBAL : RTLD_LOCAL));
  if (library == NULL) store_error(infobind_env, error, dlerror());
  free(path);
  return address_of(library);
}

NATIVE(jboolean, isOpen, jbyteArray name) {
  char* text = copy_text(infobind_env, name);
  void* library = text == NULL ? NULL : dlopen(text, RTLD_LAZY | RTLD_NOLOAD);
  if (library != NULL) dlclose(library);
  free(text);
  return library != NULL;
}

/* The linked libraries come first, or a function named `step` or `error` would resolve to libc's.
   Symbols of libc itself are looked up as usual, so that a replaced malloc is respected. */
void* find_symbol(void* library, const char* name) {
  static void* _Atomic libc;
  if (libc == NULL) libc = dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD);
  void* own = dlsym(library, name);
  return own != NULL && own != dlsym(libc, name) ? own : dlsym(RTLD_DEFAULT, name);
}

NATIVE(jlong, symbol, jlong library, jbyteArray name) {
  char* text = copy_text(infobind_env, name);
  void* symbol = text == NULL ? NULL : dlsym(library == 0 ? RTLD_DEFAULT : pointer(library), text);
  free(text);
  return address_of(symbol);
}
