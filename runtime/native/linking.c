/* Opens libraries, and connects generated classes to their glue. */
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
static void* find_symbol(void* library, const char* name) {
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

const infobind_descriptor* descriptor_of(jlong library) {
  return dlsym(pointer(library), "infobind_binding");
}

static jlongArray new_longs(JNIEnv* env, const jlong* values, jsize count) {
  jlongArray array = (*env)->NewLongArray(env, count);
  if (array != NULL) (*env)->SetLongArrayRegion(env, array, 0, count, values);
  return array;
}

NATIVE(jlongArray, identify, jlong library) {
  const infobind_descriptor* binding = descriptor_of(library);
  if (binding == NULL) return NULL;
  if (binding->interface_version == INFOBIND_INTERFACE_VERSION) {
    *binding->env_for_throwing = env_for_throwing;
  }
  return new_longs(infobind_env, (jlong[]){binding->interface_version, binding->checksum}, 2);
}

static const char* after(const char* text) { return text + strlen(text) + 1; }

static int resolve(void* library, const infobind_native* native) {
  const char* needs = after(after(native->text));
  if (*needs == '\0') return 1;
  char* names = strdup(needs);
  int found = names != NULL;
  char* rest = names;
  for (char* name = strsep(&rest, " "); found && name != NULL; name = strsep(&rest, " ")) {
    void* symbol = find_symbol(library, name);
    found = symbol != NULL;
    if (name == names && native->target != NULL)
      memcpy(native->target, (void*)&symbol, sizeof symbol);
  }
  free(names);
  return found;
}

static int register_group(JNIEnv* env, void* library, jclass type, const infobind_group* group) {
  for (const infobind_native* native = group->natives; native->text != NULL; native++) {
    if (!resolve(library, native)) continue;
    JNINativeMethod method = {(char*)native->text, (char*)after(native->text),
                              (void*)native->function};
    if ((*env)->RegisterNatives(env, type, &method, 1) != JNI_OK) return 0;
  }
  return 1;
}

NATIVE(void, registerNatives, jlong library, jclass type, jbyteArray key) {
  char* name = copy_text(infobind_env, key);
  int healthy = name != NULL;
  for (const infobind_group* const* part = descriptor_of(library)->parts; *part != NULL; part++) {
    for (const infobind_group* group = *part; healthy && group->key != NULL; group++) {
      if (strcmp(group->key, name) != 0) continue;
      healthy = register_group(infobind_env, pointer(library), type, group);
    }
  }
  free(name);
}

NATIVE(jlongArray, layout, jlong library, jbyteArray key) {
  JNIEnv* env = infobind_env;
  char* name = copy_text(env, key);
  if (name == NULL) return NULL;
  const infobind_layout* layout = descriptor_of(library)->layouts;
  while (layout->ib_key != NULL && strcmp(layout->ib_key, name) != 0) layout++;
  free(name);

  jsize count = 0;
  while (layout->ib_key != NULL && layout->ib_members[count].ib_designator != NULL) count++;
  jlongArray table = (*env)->NewLongArray(env, 3 * count);
  for (jsize i = 0; table != NULL && i < count; i++) {
    const infobind_member* member = &layout->ib_members[i];
    const jlong row[] = {address_of(member->ib_designator), (jlong)member->ib_offset,
                         (jlong)member->ib_size};
    (*env)->SetLongArrayRegion(env, table, 3 * i, 3, row);
  }
  return table;
}
