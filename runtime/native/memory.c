/* The C library's memory and string calls, and copies to and from Java arrays. */
#include <string.h>

#include "native.h"
#include "system.h"

/* Below this, malloc's per-thread cache beats calloc, which does not use it. */
enum { SMALL_BLOCK_BYTES = 1024 };
enum { CHUNK_BYTES = 512 };

NATIVE(jlong, allocate, jlong bytes, jint alignment) {
  /* An empty block still has an address of its own. */
  const size_t size = bytes > 0 ? (size_t)bytes : 1;
  void* block = NULL;
  if (alignment > 0) {
    block = allocate_aligned(size, (size_t)alignment);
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

NATIVE(void, free, jlong address) { free_block(pointer(address)); }

/* Members of packed structs lie at any address. */
typedef union __attribute__((packed, may_alias)) integer {
  int8_t of1;
  int16_t of2;
  int32_t of4;
  int64_t of8;
} integer;

NATIVE(jlong, peek, jlong address, jint width) {
  const integer* at = pointer(address);
  if (width == 1) return at->of1;
  if (width == 2) return at->of2;
  return width == 4 ? at->of4 : at->of8;
}

NATIVE(void, poke, jlong address, jint width, jlong value) {
  integer* at = pointer(address);
  if (width == 1) at->of1 = (int8_t)value;
  if (width == 2) at->of2 = (int16_t)value;
  if (width == 4) at->of4 = (int32_t)value;
  if (width == 8) at->of8 = value;
}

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

NATIVE(void, readArray, jlong from, jarray array, jlong offset, jlong bytes) {
  int failed = bytes == 0;
  char* elements = infobind_pin(infobind_env, array, &failed);
  if (!failed) memcpy(elements + offset, pointer(from), (size_t)bytes);
  infobind_unpin(infobind_env, array, elements, 0);
}

static inline size_t count_unchanged(const char* now, const char* before, size_t bytes,
                                     size_t size) {
  size_t unchanged = 0;
  for (size_t at = 0; at < bytes; at += size) unchanged += memcmp(now + at, before + at, size) == 0;
  return unchanged;
}

/* Callers pass a constant size, so that each comparison is one instruction. */
static inline void copy_changes(char* to, const char* now, const char* before, size_t bytes,
                                size_t size) {
  for (size_t start = 0; start < bytes; start += CHUNK_BYTES) {
    const size_t length = bytes - start < CHUNK_BYTES ? bytes - start : CHUNK_BYTES;
    if (memcmp(now + start, before + start, length) == 0) continue;
    if (count_unchanged(now + start, before + start, length, size) == 0) {
      memcpy(to + start, now + start, length);
      continue;
    }
    for (size_t at = start; at < start + length; at += size) {
      if (memcmp(now + at, before + at, size) != 0) memcpy(to + at, now + at, size);
    }
  }
}

NATIVE(void, readChanges, jlong from, jlong original, jarray array, jlong offset, jlong bytes,
       jint size) {
  int failed = bytes == 0;
  char* elements = infobind_pin(infobind_env, array, &failed);
  if (!failed) {
    char* to = elements + offset;
    const size_t length = (size_t)bytes;
    if (size == 1) copy_changes(to, pointer(from), pointer(original), length, 1);
    if (size == 2) copy_changes(to, pointer(from), pointer(original), length, 2);
    if (size == 4) copy_changes(to, pointer(from), pointer(original), length, 4);
    if (size == 8) copy_changes(to, pointer(from), pointer(original), length, 8);
  }
  infobind_unpin(infobind_env, array, elements, 0);
}

/* The object may be one that its own method has just deleted, whose bytes are read and ignored. */
__attribute__((no_sanitize("address"))) static int holds_address(const char* from, size_t bytes,
                                                                 uintptr_t target, uintptr_t extent,
                                                                 uintptr_t also) {
  for (size_t at = 0; at + sizeof(uintptr_t) <= bytes; at += sizeof(uintptr_t)) {
    uintptr_t word = 0;
    memcpy(&word, from + at, sizeof word);
    if (word != 0 && (word - target <= extent || word == also)) return 1;
  }
  return 0;
}

NATIVE(jboolean, holdsAddress, jlong from, jlong bytes, jlong target, jlong extent, jlong also) {
  return holds_address(pointer(from), (size_t)bytes, (uintptr_t)target, (uintptr_t)extent,
                       (uintptr_t)also) != 0;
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
