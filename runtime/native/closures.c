#include "closures.h"

#include <ffi.h>
#include <string.h>

/* Only a struct this small can have a word that is empty, and so takes no register. */
enum { WORD_BYTES = 8, SMALL_STRUCT_BYTES = 2 * WORD_BYTES };

/* The result or one argument. */
typedef struct value {
  /* Void for an empty struct, which does not travel at all. */
  ffi_type* type;
  int is_struct;
  int has_empty_word;
  /* Where in the struct the part that travels begins. */
  size_t offset;
} value;

typedef struct closure {
  ffi_cif cif;
  const infobind_callback* callback;
  unsigned count;
  value values[];
} closure;

static ffi_type* scalar_type(char letter) {
  static const char letters[] = "zbBsSiIlLfdp";
  static ffi_type* const types[] = {&ffi_type_uint8,  &ffi_type_sint8,  &ffi_type_uint8,
                                    &ffi_type_sint16, &ffi_type_uint16, &ffi_type_sint32,
                                    &ffi_type_uint32, &ffi_type_sint64, &ffi_type_uint64,
                                    &ffi_type_float,  &ffi_type_double, &ffi_type_pointer};
  const char* found = strchr(letters, letter);
  return found == NULL ? &ffi_type_void : types[found - letters];
}

/* Reads the text between braces, such as "2fi". Closures are never freed, nor are their types. */
static ffi_type* struct_type(const char** shape) {
  size_t count = 0;
  char* letter = NULL;
  for (const char* at = *shape; *at != '}' && *at != 'v'; at = letter + 1) {
    const size_t repeat = strtoul(at, &letter, 10);
    count += repeat > 0 ? repeat : 1;
  }
  if (count == 0) return &ffi_type_void;
  ffi_type* type = calloc(1, sizeof(ffi_type) + (count + 1) * sizeof(ffi_type*));
  if (type == NULL) return NULL;
  type->type = FFI_TYPE_STRUCT;
  type->elements = (ffi_type**)(type + 1);
  for (ffi_type** element = type->elements; **shape != '}' && **shape != 'v'; *shape = letter + 1) {
    size_t repeat = strtoul(*shape, &letter, 10);
    do {
      *element++ = scalar_type(*letter);
    } while (repeat-- > 1);
  }
  return type;
}

/* In a struct, the letter of void stands for an empty word. The type is null if memory ran out. */
static value read_value(const char** shape) {
  const char letter = *(*shape)++;
  if (letter != '{') return (value){.type = scalar_type(letter)};
  value made = {.is_struct = 1};
  for (; **shape == 'v'; ++*shape) made.offset += WORD_BYTES;
  made.type = struct_type(shape);
  made.has_empty_word = made.offset > 0 || **shape == 'v';
  *shape = strchr(*shape, '}') + 1;
  return made;
}

/* Java receives each integer at its own width, so the bits carry over as they are. */
static jvalue to_java(const ffi_type* type, void* data) {
  jvalue argument = {.j = 0};
  if (type->type == FFI_TYPE_STRUCT) {
    argument.j = address_of(data);
  } else {
    memcpy(&argument, data, type->size);
  }
  return argument;
}

/* libffi wants integer results widened to a full register. */
static void store_result(const ffi_type* type, jvalue returned, void* result) {
  switch (type->type) {
    case FFI_TYPE_VOID:
    case FFI_TYPE_STRUCT:
      return;
    case FFI_TYPE_SINT8:
      *(ffi_sarg*)result = (ffi_sarg)returned.b;
      return;
    case FFI_TYPE_UINT8:
      *(ffi_arg*)result = returned.z;
      return;
    case FFI_TYPE_SINT16:
      *(ffi_sarg*)result = returned.s;
      return;
    case FFI_TYPE_UINT16:
      *(ffi_arg*)result = returned.c;
      return;
    case FFI_TYPE_SINT32:
      *(ffi_sarg*)result = returned.i;
      return;
    case FFI_TYPE_UINT32:
      *(ffi_arg*)result = (uint32_t)returned.i;
      return;
    default:
      memcpy(result, &returned, type->size);
  }
}

static size_t size_in_registers(const value* part) {
  return part->type == &ffi_type_void ? 0 : part->type->size;
}

static void invoke(ffi_cif* cif, void* result, void** passed, void* data) {
  const closure* called = data;
  const value* returned = called->values;
  jvalue arguments[called->count + 1];
  _Alignas(SMALL_STRUCT_BYTES) char padded[called->count][SMALL_STRUCT_BYTES];
  memset(padded, 0, sizeof padded);
  jvalue* next = arguments + 1;
  if (returned->is_struct) {
    memset(result, 0, size_in_registers(returned));
    (next++)->j = address_of(returned->has_empty_word ? padded[0] : result);
  }
  for (unsigned i = 1; i < called->count; i++) {
    const value* argument = &called->values[i];
    if (!argument->has_empty_word) {
      *next++ = to_java(argument->type, *passed++);
      continue;
    }
    const size_t size = size_in_registers(argument);
    if (size > 0) memcpy(padded[i] + argument->offset, *passed++, size);
    (next++)->j = address_of(padded[i]);
  }
  store_result(cif->rtype, called->callback->call(called->callback, arguments), result);
  if (returned->has_empty_word && size_in_registers(returned) > 0) {
    memcpy(result, padded[0] + returned->offset, size_in_registers(returned));
  }
}

void* new_closure(const char* shape, const infobind_callback* callback) {
  const size_t most = strlen(shape);
  closure* made = malloc(sizeof(closure) + most * (sizeof(value) + sizeof(ffi_type*)));
  if (made == NULL) return NULL;
  made->callback = callback;
  made->count = 0;
  ffi_type** types = (ffi_type**)(made->values + most);
  unsigned count = 0;
  int complete = 1;
  while (complete && *shape != '\0') {
    const value next = made->values[made->count++] = read_value(&shape);
    complete = next.type != NULL;
    if (count == 0 || next.type != &ffi_type_void) types[count++] = next.type;
  }
  void* code = NULL;
  ffi_closure* trampoline = complete ? ffi_closure_alloc(sizeof(ffi_closure), &code) : NULL;
  if (trampoline != NULL &&
      ffi_prep_cif(&made->cif, FFI_DEFAULT_ABI, count - 1, types[0], types + 1) == FFI_OK &&
      ffi_prep_closure_loc(trampoline, &made->cif, invoke, made, code) == FFI_OK) {
    return code;
  }
  if (trampoline != NULL) ffi_closure_free(trampoline);
  free(made);
  return NULL;
}
