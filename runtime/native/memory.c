/* The C library's memory and string calls, and copies to and from Java arrays. */
#include <malloc.h>
#include <string.h>
#include <unistd.h>

#include "native.h"

/* Below this, malloc's per-thread cache beats calloc, which does not use it. */
enum { SMALL_BLOCK_BYTES = 1024 };

NATIVE(jlong, allocate, jlong bytes, jint alignment) {
  /* An empty block still has an address of its own. */
  const size_t size = bytes > 0 ? (size_t)bytes : 1;
  void* block = NULL;
  if (alignment > 0) {
    if (posix_memalign(&block, (size_t)alignment, size) != 0) return 0;
  } else if (size > SMALL_BLOCK_BYTES) {
    return address_of(calloc(1, size));
  } else {
    block = malloc(size);
  }
  if (block != NULL) memset(block, 0, size);
  return address_of(block);
}

NATIVE(jlong, malloc, jlong bytes) { return address_of(malloc((size_t)bytes)); }

NATIVE(jlong, calloc, jlong count, jlong size) {
  return address_of(calloc((size_t)count, (size_t)size));
}

NATIVE(jlong, realloc, jlong address, jlong bytes) {
  return address_of(realloc(pointer(address), (size_t)bytes));
}

NATIVE(void, free, jlong address) { free(pointer(address)); }

NATIVE(jlong, memchr, jlong address, jint value, jlong bytes) {
  return address_of(memchr(pointer(address), value, (size_t)bytes));
}

NATIVE(jint, memcmp, jlong first, jlong second, jlong bytes) {
  return memcmp(pointer(first), pointer(second), (size_t)bytes);
}

NATIVE(void, memmove, jlong to, jlong from, jlong bytes) {
  memmove(pointer(to), pointer(from), (size_t)bytes);
}

NATIVE(void, memset, jlong address, jint value, jlong bytes) {
  memset(pointer(address), value, (size_t)bytes);
}

NATIVE(jlong, strnlen, jlong address, jlong most) {
  return (jlong)strnlen(pointer(address), (size_t)most);
}

NATIVE(jint, strcoll, jlong first, jlong second) {
  return strcoll(pointer(first), pointer(second));
}

NATIVE(jlong, strerror, jint number) { return address_of(strerror(number)); }

NATIVE(jlong, strtok, jlong text, jlong separators) {
  static _Thread_local char* rest;
  if (text == 0 && rest == NULL) return 0;
  return address_of(strtok_r(pointer(text), pointer(separators), &rest));
}

NATIVE(jlong, strxfrm, jlong to, jlong from, jlong bytes) {
  return (jlong)strxfrm(pointer(to), pointer(from), (size_t)bytes);
}

NATIVE(jlong, totalPhysicalBytes) { return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE); }

NATIVE(jlong, availablePhysicalBytes) { return sysconf(_SC_AVPHYS_PAGES) * sysconf(_SC_PAGESIZE); }

NATIVE(jboolean, trimMemory) { return malloc_trim(0) != 0; }

NATIVE(jlong, mallocBytes) {
  const struct mallinfo2 heap = mallinfo2();
  return (jlong)(heap.uordblks + heap.hblkhd);
}

NATIVE(void, readArray, jlong from, jarray array, jlong offset, jlong bytes) {
  int failed = bytes == 0;
  char* elements = infobind_pin(infobind_env, array, &failed);
  if (!failed) memcpy(elements + offset, pointer(from), (size_t)bytes);
  infobind_unpin(infobind_env, array, elements, 0);
}

NATIVE(void, writeArray, jlong to, jarray array, jlong offset, jlong bytes) {
  int failed = bytes == 0;
  char* elements = infobind_pin(infobind_env, array, &failed);
  if (!failed) memcpy(pointer(to), elements + offset, (size_t)bytes);
  infobind_unpin(infobind_env, array, elements, JNI_ABORT);
}

NATIVE(jobject, newBuffer, jlong address, jint bytes) {
  return (*infobind_env)->NewDirectByteBuffer(infobind_env, pointer(address), bytes);
}

NATIVE(jlong, bufferAddress, jobject buffer) {
  return address_of((*infobind_env)->GetDirectBufferAddress(infobind_env, buffer));
}

char* copy_text(JNIEnv* env, jbyteArray bytes) {
  const jsize length = (*env)->GetArrayLength(env, bytes);
  char* text = malloc((size_t)length);
  if (text == NULL) {
    jclass error = (*env)->FindClass(env, "java/lang/OutOfMemoryError");
    if (error != NULL) (*env)->ThrowNew(env, error, "out of native memory");
    return NULL;
  }
  (*env)->GetByteArrayRegion(env, bytes, 0, length, (jbyte*)text);
  return text;
}
