/* The JNI back end: connects the native methods of a group to the JNI layer, by the glue's table.
 */
#include <string.h>

#include "loader.h"
#include "native.h"

#define ARRAY_TYPE "Ljava/lang/Object;"
/* The JVM allows 255 parameters. */
enum { MOST_SIGNATURE_BYTES = 256 * sizeof ARRAY_TYPE };

const infobind_descriptor* descriptor_of(jlong library) {
  return exported_symbol(pointer(library), "infobind_binding");
}

/* Returns the interface version and the checksum, or null if the library is no glue. */
NATIVE(jlongArray, identify, jlong library) {
  JNIEnv* env = infobind_env;
  const infobind_descriptor* binding = descriptor_of(library);
  if (binding == NULL) return NULL;
  if (binding->interface_version == INFOBIND_INTERFACE_VERSION) {
    /* A build by hand may have mixed the C glue and the JNI layer of two runs. */
    const infobind_table* table = table_of(library);
    if (table == NULL || table->ib_interface_version != INFOBIND_INTERFACE_VERSION ||
        table->ib_checksum != binding->checksum) {
      return NULL;
    }
    *binding->env_for_throwing = env_for_throwing;
  }
  jlongArray identity = (*env)->NewLongArray(env, 2);
  if (identity != NULL) {
    (*env)->SetLongArrayRegion(env, identity, 0, 2,
                               (jlong[]){binding->interface_version, binding->checksum});
  }
  return identity;
}

/* Returns the end, where the NUL is. */
static char* put_text(char* to, const char* text) {
  const size_t length = strlen(text);
  return (char*)memcpy(to, text, length + 1) + length;
}

static char jni_letter(char letter) {
  static const char table_letters[] = "vzbBsSiIlLfdprc";
  static const char jni_letters[] = "VZBBSSIIJJFDJJJ";
  return jni_letters[strchr(table_letters, letter) - table_letters];
}

static void write_jni_signature(const char* signature, int is_critical, char* to) {
  *to++ = '(';
  for (const char* letter = signature + 1; *letter != '\0'; letter++) {
    if (*letter == '[') {
      if (is_critical) to = put_text(to, ARRAY_TYPE);
    } else if (*letter != 't' && *letter != 'e') {
      *to++ = jni_letter(*letter);
    }
  }
  *to++ = ')';
  *to++ = jni_letter(signature[0]);
  *to = '\0';
}

static char* put_surrogate(char* to, unsigned unit) {
  *to++ = (char)(0xE0 | unit >> 12);
  *to++ = (char)(0x80 | (unit >> 6 & 0x3F));
  *to++ = (char)(0x80 | (unit & 0x3F));
  return to;
}

/* JNI writes a character beyond U+FFFF as two surrogates, in six bytes. Returns the end. */
static char* to_modified_utf8(const char* text, char* to) {
  for (const unsigned char* from = (const unsigned char*)text; *from != 0;) {
    if (*from < 0xF0) {
      *to++ = (char)*from++;
      continue;
    }
    unsigned point = *from++ & 0x07U;
    for (int i = 0; i < 3; i++) point = point << 6 | (*from++ & 0x3FU);
    to = put_surrogate(to, 0xD800 + ((point - 0x10000) >> 10));
    to = put_surrogate(to, 0xDC00 + (point & 0x3FF));
  }
  return to;
}

/* Appends "$" and a letter for the result and for each parameter of `signature`. */
static void put_suffix(const char* signature, char* to) {
  const char* end = strchr(signature, ')');
  *to++ = '$';
  *to++ = end[1];
  for (const char* letter = signature + 1; letter != end; letter++) {
    *to++ = *letter;
    if (*letter == 'L') letter = strchr(letter, ';');
  }
  *to = '\0';
}

/* False if Java has an error. */
static int register_native(JNIEnv* env, jlong library, jclass type, const infobind_native* native,
                           const infobind_function_entry* function) {
  void* symbol = NULL;
  if (!resolve(library, function, &symbol)) return 1;
  if (native->target != NULL) memcpy(native->target, (void*)&symbol, sizeof symbol);

  char signature[MOST_SIGNATURE_BYTES];
  write_jni_signature(signature_of(function), native->is_critical, signature);
  char* name = malloc((2 * strlen(function->ib_text)) + strlen(signature));
  if (name == NULL) return 1;
  put_suffix(signature, to_modified_utf8(function->ib_text, name));
  const JNINativeMethod method = {name, signature, (void*)native->function};
  const jint status = (*env)->RegisterNatives(env, type, &method, 1);
  free(name);
  return status == JNI_OK;
}

NATIVE(void, registerNatives, jlong library, jint number, jclass type) {
  const infobind_function_entry* functions = functions_of(library, number);
  for (const infobind_part* const* part = descriptor_of(library)->parts; *part != NULL; part++) {
    for (const infobind_group* group = (*part)->groups; group->natives != NULL; group++) {
      if (group->number != number) continue;
      for (const infobind_native* native = group->natives; native->function != NULL; native++) {
        if (!register_native(infobind_env, library, type, native, &functions[native->entry]))
          return;
      }
    }
  }
}
