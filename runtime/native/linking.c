/* Opens libraries and finds their symbols, for Java. */
#include <string.h>

#include "loader.h"
#include "native.h"

static jbyteArray bytes_of(JNIEnv* env, const char* text) {
  const jsize length = (jsize)strlen(text);
  jbyteArray bytes = (*env)->NewByteArray(env, length);
  if (bytes != NULL) (*env)->SetByteArrayRegion(env, bytes, 0, length, (const jbyte*)text);
  return bytes;
}

NATIVE(jlong, open, jbyteArray file, jint scope, jobjectArray error) {
  char* path = copy_text(infobind_env, file);
  if (path == NULL) return 0;
  char message[MOST_MESSAGE_BYTES];
  void* library = open_library(path, scope, message);
  free(path);
  jbyteArray bytes = library == NULL ? bytes_of(infobind_env, message) : NULL;
  if (bytes != NULL) (*infobind_env)->SetObjectArrayElement(infobind_env, error, 0, bytes);
  return address_of(library);
}

NATIVE(jboolean, canPutOwnFirst) { return can_put_own_first() != 0; }

NATIVE(jbyteArray, loadedFile, jbyteArray name) {
  char* text = copy_text(infobind_env, name);
  char file[MOST_MESSAGE_BYTES];
  const int is_loaded = text != NULL && find_loaded_file(text, file);
  free(text);
  return is_loaded ? bytes_of(infobind_env, file) : NULL;
}

NATIVE(jlong, symbol, jlong library, jbyteArray name) {
  char* text = copy_text(infobind_env, name);
  void* symbol = text == NULL ? NULL : exported_symbol(pointer(library), text);
  free(text);
  return address_of(symbol);
}
