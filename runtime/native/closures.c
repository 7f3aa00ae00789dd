#include "closures.h"

#include <ffi.h>
#include <string.h>

/* A Java method takes at most 255 arguments. */
enum { MOST_ARGUMENTS = 256 };

typedef struct closure {
  ffi_cif cif;
  const infobind_callback* callback;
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
  for (const char* at = *shape; *at != '}'; at = letter + 1) {
    const size_t repeat = strtoul(at, &letter, 10);
    count += repeat > 0 ? repeat : 1;
  }
  ffi_type* type = calloc(1, sizeof(ffi_type) + (count + 1) * sizeof(ffi_type*));
  if (type == NULL) return NULL;
  type->type = FFI_TYPE_STRUCT;
  type->elements = (ffi_type**)(type + 1);
  for (ffi_type** element = type->elements; **shape != '}'; *shape = letter + 1) {
    size_t repeat = strtoul(*shape, &letter, 10);
    do {
      *element++ = scalar_type(*letter);
    } while (repeat-- > 1);
  }
  ++*shape;
  return type;
}

/* Java receives each integer at its own width, so the bits carry over as they are. */
static jvalue to_java(const ffi_type* type, void* value) {
  jvalue argument = {.j = 0};
  if (type->type == FFI_TYPE_STRUCT) {
    argument.j = address_of(value);
  } else {
    memcpy(&argument, value, type->size);
  }
  return argument;
}

/* libffi wants integer results widened to a full register. */
static void store_result(const ffi_type* type, jvalue value, void* result) {
  switch (type->type) {
    case FFI_TYPE_VOID:
    case FFI_TYPE_STRUCT:
      return;
    case FFI_TYPE_SINT8:
      *(ffi_sarg*)result = (ffi_sarg)value.b;
      return;
    case FFI_TYPE_UINT8:
      *(ffi_arg*)result = value.z;
      return;
    case FFI_TYPE_SINT16:
      *(ffi_sarg*)result = value.s;
      return;
    case FFI_TYPE_UINT16:
      *(ffi_arg*)result = value.c;
      return;
    case FFI_TYPE_SINT32:
      *(ffi_sarg*)result = value.i;
      return;
    case FFI_TYPE_UINT32:
      *(ffi_arg*)result = (uint32_t)value.i;
      return;
    default:
      memcpy(result, &value, type->size);
  }
}

static void invoke(ffi_cif* cif, void* result, void** values, void* data) {
  const infobind_callback* callback = ((const closure*)data)->callback;
  jvalue arguments[MOST_ARGUMENTS];
  jvalue* next = arguments + 1;
  if (cif->rtype->type == FFI_TYPE_STRUCT) {
    memset(result, 0, cif->rtype->size);
    (next++)->j = address_of(result);
  }
  for (unsigned i = 0; i < cif->nargs; i++) *next++ = to_java(cif->arg_types[i], values[i]);
  store_result(cif->rtype, callback->call(callback, arguments), result);
}

void* new_closure(const char* shape, const infobind_callback* callback) {
  closure* made = malloc(sizeof(closure) + strlen(shape) * sizeof(ffi_type*));
  if (made == NULL) return NULL;
  made->callback = callback;
  ffi_type** types = (ffi_type**)(made + 1);
  unsigned count = 0;
  int complete = 1;
  while (complete && *shape != '\0') {
    const char letter = *shape++;
    types[count] = letter == '{' ? struct_type(&shape) : scalar_type(letter);
    complete = types[count++] != NULL;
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
