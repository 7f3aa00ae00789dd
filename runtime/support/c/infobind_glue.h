/* Internal: types that all C glue shares. Valid as C99 and as C++11. It is included after the
   bound headers, so every name has a prefix that their macros will not match. */
#ifndef INFOBIND_GLUE_H
#define INFOBIND_GLUE_H

#include <stddef.h>
#include <stdint.h>

#include "infobind_abi.h"

#ifdef __cplusplus
typedef bool infobind_bool;
#else
typedef _Bool infobind_bool;
#endif

/* Sends references to a C++ name to the C symbol that the library really has. */
#define INFOBIND_C_SYMBOL(mangled, plain) __asm__(".set " mangled ", " plain)

/* Lets the glue load although no library defines the symbol. */
#define INFOBIND_OPTIONAL(symbol) __asm__(".weak " symbol)

#endif
