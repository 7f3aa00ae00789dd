#ifndef LIBND4J_SYSTEM_DLL_H
#define LIBND4J_SYSTEM_DLL_H

#define ND4J_EXPORT __attribute__((visibility("default")))

#endif
