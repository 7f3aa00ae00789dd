/* Reads the table that a binding's glue exports. */
#include <string.h>

#include "loader.h"
#include "native.h"

const infobind_table* table_of(jlong library) {
  return exported_symbol(pointer(library), "infobind_glue_table");
}

const infobind_class_entry* find_class(JNIEnv* env, jlong library, jbyteArray key) {
  char* name = copy_text(env, key);
  if (name == NULL) return NULL;
  const infobind_class_entry* entry = table_of(library)->ib_classes;
  while (entry->ib_key != NULL && strcmp(entry->ib_key, name) != 0) entry++;
  free(name);
  return entry->ib_key != NULL ? entry : NULL;
}

static const char* after(const char* text) { return text + strlen(text) + 1; }

const char* signature_of(const infobind_function_entry* function) {
  return after(function->ib_text);
}

/* Ends the text there, and returns the rest; null if it has no such separator. */
static char* cut_at(char* text, char separator) {
  char* end = strchr(text, separator);
  if (end != NULL) *end++ = '\0';
  return end;
}

int resolve(jlong library, const infobind_function_entry* function, void** first) {
  const char* needs = after(signature_of(function));
  if (*needs == '\0') return 1;
  char* names = strdup(needs);
  int found = names != NULL;
  for (char *name = names, *next = NULL; found && name != NULL; name = next) {
    next = cut_at(name, ' ');
    const int is_contested = *name == '!';
    const char* version = cut_at(name, '@');
    void* symbol = needed_symbol(pointer(library), name + is_contested, version, is_contested);
    found = symbol != NULL;
    if (name == names) *first = symbol;
  }
  free(names);
  return found;
}

NATIVE(jlongArray, layout, jlong library, jbyteArray key) {
  JNIEnv* env = infobind_env;
  const infobind_class_entry* entry = find_class(env, library, key);
  if ((*env)->ExceptionCheck(env)) return NULL;
  const infobind_member* members = entry != NULL ? entry->ib_members : NULL;
  jsize count = 0;
  while (members != NULL && members[count].ib_designator != NULL) count++;

  jlongArray table = (*env)->NewLongArray(env, 3 * count);
  for (jsize i = 0; table != NULL && i < count; i++) {
    const jlong row[] = {address_of(members[i].ib_designator), (jlong)members[i].ib_offset,
                         (jlong)members[i].ib_size};
    (*env)->SetLongArrayRegion(env, table, 3 * i, 3, row);
  }
  return table;
}
