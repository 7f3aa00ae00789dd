/* Reads the table that a binding's glue exports. */
#include <string.h>

#include "loader.h"
#include "native.h"

const infobind_table* table_of(jlong library) {
  return exported_symbol(pointer(library), "infobind_glue_table");
}

const infobind_function_entry* functions_of(jlong library, int group) {
  const infobind_function_group* entry = table_of(library)->ib_groups;
  while (entry->ib_number != group) entry++;
  return entry->ib_functions;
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

NATIVE(jlongArray, function, jlong library, jint group, jbyteArray name) {
  JNIEnv* env = infobind_env;
  char* wanted = copy_text(env, name);
  if (wanted == NULL) return NULL;
  const infobind_function_entry* function = functions_of(library, group);
  while (function->ib_text != NULL && strcmp(function->ib_text, wanted) != 0) function++;
  free(wanted);
  void* symbol = NULL;
  if (function->ib_text == NULL || !resolve(library, function, &symbol)) return NULL;

  const jlong row[] = {address_of(signature_of(function)), (jlong)(intptr_t)function->ib_wrapper,
                       address_of(symbol)};
  jlongArray found = (*env)->NewLongArray(env, 3);
  if (found != NULL) (*env)->SetLongArrayRegion(env, found, 0, 3, row);
  return found;
}

NATIVE(jlongArray, layout, jlong library, jbyteArray key) {
  JNIEnv* env = infobind_env;
  char* wanted = copy_text(env, key);
  if (wanted == NULL) return NULL;
  const infobind_class_entry* entry = table_of(library)->ib_classes;
  while (entry->ib_key != NULL && strcmp(entry->ib_key, wanted) != 0) entry++;
  free(wanted);
  const infobind_member* members = entry->ib_members;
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
