#ifndef LIBND4J_SYSTEM_FAILURELISTENER_H
#define LIBND4J_SYSTEM_FAILURELISTENER_H

#include "system/dll.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gets what lastErrorCode and lastErrorMessage will give. It must not throw. */
typedef void (*Nd4jFailureListener)(int code, const char* message);

/**
 * From now on, a function of NativeOps.h that fails calls the listener before it returns, on the
 * same thread. This is for runtimes whose own threads take turns on the system's, and so cannot
 * read lastErrorCode in a later call. A listener cannot be removed.
 */
ND4J_EXPORT void nd4jAddFailureListener(Nd4jFailureListener listener);

#ifdef __cplusplus
}
#endif

#endif
