/*
 * The C interface of libnd4j, with ND4J's names, parameter order and numbers.
 *
 * An array is three parameters: a data buffer, a host shapeInfo and a device shapeInfo. A shapeInfo
 * is 2 * rank + 4 values: rank, shape, strides in elements, type bits, element-wise stride, order.
 * The CPU library ignores device shapes and extraPointers, so both may be null.
 *
 * No function throws. A call that fails leaves a code and a message for the calling thread, and
 * returns that code or null if it returns anything.
 */
#ifndef LIBND4J_NATIVEOPS_H
#define LIBND4J_NATIVEOPS_H

#ifndef __cplusplus
#include <stdbool.h>
#endif

#include "system/dll.h"
#include "system/pointercast.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Memory for array elements, or a view into another buffer's memory. */
typedef struct OpaqueDataBuffer OpaqueDataBuffer;
/** Owns one shapeInfo. */
typedef struct OpaqueConstantShapeBuffer OpaqueConstantShapeBuffer;
/** The arrays and arguments of one custom op call. */
typedef struct OpaqueContext OpaqueContext;

/* Errors */

/** The ND4J_STATUS code of this thread's last failure, or 0. A later success does not clear it. */
ND4J_EXPORT int lastErrorCode(void);

/**
 * The message of this thread's last failure, valid until its next one. Reading it resets
 * lastErrorCode to 0.
 */
ND4J_EXPORT const char* lastErrorMessage(void);

/* Data buffers */

/**
 * Allocates a buffer filled with zeros. Release it with deleteDataBuffer.
 *
 * @param elements how many elements it holds
 * @param dataType BOOL 1, HALF 3, FLOAT32 5, DOUBLE 6, INT8 7, INT32 9, INT64 10, UINT8 11 or
 *     BFLOAT16 17
 * @param allocateBoth whether a device back end allocates the host side too
 * @return the buffer, or null on failure
 */
ND4J_EXPORT OpaqueDataBuffer* allocateDataBuffer(Nd4jLong elements, int dataType,
                                                 bool allocateBoth);

/** The same as allocateDataBuffer. */
ND4J_EXPORT OpaqueDataBuffer* dbAllocateDataBuffer(Nd4jLong elements, int dataType,
                                                   bool allocateBoth);

/**
 * Wraps memory that stays the caller's and must outlive every use of the buffer.
 *
 * @param primary host memory, aligned to the element size
 * @param special device memory; ignored on the CPU
 */
ND4J_EXPORT OpaqueDataBuffer* dbCreateExternalDataBuffer(Nd4jLong elements, int dataType,
                                                         Nd4jPointer primary, Nd4jPointer special);

/**
 * Makes a buffer that shares memory with another and keeps that memory alive.
 *
 * @param length in bytes
 * @param offset in bytes from the start of the root buffer, even if dataBuffer is itself a view
 */
ND4J_EXPORT OpaqueDataBuffer* dbCreateView(OpaqueDataBuffer* dataBuffer, Nd4jLong length,
                                           Nd4jLong offset);

/** The host address of the buffer's first element. Null once the buffer is closed. */
ND4J_EXPORT Nd4jPointer dbPrimaryBuffer(OpaqueDataBuffer* dataBuffer);

/** The device address of the buffer's first element. Null on the CPU. */
ND4J_EXPORT Nd4jPointer dbSpecialBuffer(OpaqueDataBuffer* dataBuffer);

/** Frees the memory now, for its views too. The handles stay valid, and ops refuse them. */
ND4J_EXPORT void dbClose(OpaqueDataBuffer* dataBuffer);

/** Releases a handle. The memory goes with its last handle. Null is allowed. */
ND4J_EXPORT void deleteDataBuffer(OpaqueDataBuffer* dataBuffer);

/* Shape buffers */

/**
 * Builds a shapeInfo. Release it with deleteConstantShapeBuffer.
 *
 * @param rank 0 to 32
 * @param strides in elements; null gives the dense strides of the order
 * @param dtype a type number, as for allocateDataBuffer
 * @param order 'c' or 'f'
 * @param ews the element-wise stride; stored, but ops go by the strides alone
 * @param empty marks an array with no elements
 * @return the shape buffer, or null on failure
 */
ND4J_EXPORT OpaqueConstantShapeBuffer* shapeBuffer(int rank, Nd4jLong* shape, Nd4jLong* strides,
                                                   int dtype, char order, Nd4jLong ews, bool empty);

/** The host shapeInfo: 2 * rank + 4 Nd4jLong values that live as long as the shape buffer. */
ND4J_EXPORT Nd4jPointer getConstantShapeBufferPrimary(OpaqueConstantShapeBuffer* dbf);

/** The device shapeInfo. Null on the CPU. */
ND4J_EXPORT Nd4jPointer getConstantShapeBufferSpecial(OpaqueConstantShapeBuffer* dbf);

/** Releases a shape buffer. Null is allowed. */
ND4J_EXPORT void deleteConstantShapeBuffer(OpaqueConstantShapeBuffer* ptr);

/* Elementwise ops */

/**
 * Z = op(X, Y), element by element, for three arrays of one shape. Z may be X or Y.
 *
 * @param opNum Add 0, Copy 1, Divide 2, Multiply 3, Pow 4, ReverseSubtract 5, Subtract 6, Max 7,
 *     Min 8, ReverseDivide 11, Atan2 16, FloorDiv 18, FloorMod 19, SquaredSubtract 20, Mod 23
 */
ND4J_EXPORT void execPairwiseTransform(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                       const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                       OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo,
                                       const Nd4jLong* dYShapeInfo, OpaqueDataBuffer* dbZ,
                                       const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                       void* extraParams);

/* Reductions */

/**
 * Reduces all of X into Z, a one-element array of X's type.
 *
 * @param opNum Sum 0, Max 1, Min 2, Prod 3, ASum 4, AMax 5, AMin 6
 */
ND4J_EXPORT void execReduceSame(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                void* extraParams, OpaqueDataBuffer* dbZ,
                                const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo);

/**
 * As execReduceSame, along the axes in an integer array. Z has the shape of the other axes, with or
 * without axes of length 1. No axes, or the one axis 2147483647, means all of them.
 */
ND4J_EXPORT void execReduceSame2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                 const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                 void* extraParams, OpaqueDataBuffer* dbZ,
                                 const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                 OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                                 const Nd4jLong* dDimensionShape);

/* Custom ops */

/** Makes an empty op context, for one thread at a time. Release it with deleteGraphContext. */
ND4J_EXPORT OpaqueContext* createGraphContext(int nodeId);

/** Sets an input. The context copies the shapeInfo and keeps the buffer's memory alive. */
ND4J_EXPORT void setGraphContextInputBuffer(OpaqueContext* ptr, int index, OpaqueDataBuffer* buffer,
                                            void* shapeInfo, void* specialShapeInfo);

/** Sets an output. The context copies the shapeInfo and keeps the buffer's memory alive. */
ND4J_EXPORT void setGraphContextOutputBuffer(OpaqueContext* ptr, int index,
                                             OpaqueDataBuffer* buffer, void* shapeInfo,
                                             void* specialShapeInfo);

/** Sets an input from a bare address. The caller answers for the memory that the shape spans. */
ND4J_EXPORT void setGraphContextInputArray(OpaqueContext* ptr, int index, void* buffer,
                                           void* shapeInfo, void* specialBuffer,
                                           void* specialShapeInfo);

/** Sets an output from a bare address. The caller answers for the memory that the shape spans. */
ND4J_EXPORT void setGraphContextOutputArray(OpaqueContext* ptr, int index, void* buffer,
                                            void* shapeInfo, void* specialBuffer,
                                            void* specialShapeInfo);

/** Replaces the floating-point arguments with a copy of these. */
ND4J_EXPORT void setGraphContextTArguments(OpaqueContext* ptr, double* arguments,
                                           int numberOfArguments);

/** Replaces the integer arguments with a copy of these. */
ND4J_EXPORT void setGraphContextIArguments(OpaqueContext* ptr, Nd4jLong* arguments,
                                           int numberOfArguments);

/** Replaces the boolean arguments with a copy of these. */
ND4J_EXPORT void setGraphContextBArguments(OpaqueContext* ptr, bool* arguments,
                                           int numberOfArguments);

/** Replaces the type-number arguments with a copy of these. */
ND4J_EXPORT void setGraphContextDArguments(OpaqueContext* ptr, int* arguments,
                                           int numberOfArguments);

/** Releases a context. Null is allowed. */
ND4J_EXPORT void deleteGraphContext(OpaqueContext* ptr);

/**
 * Runs a custom op on the arrays and arguments of a context.
 *
 * @param hash the op's hash, as getAllCustomOps lists it; matmul is -273014250715117663
 * @param opContext an OpaqueContext
 * @return an ND4J_STATUS code
 */
ND4J_EXPORT int execCustomOp2(Nd4jPointer* extraPointers, Nd4jLong hash, Nd4jPointer opContext);

/**
 * Lists the custom ops, as records of the form "name:hash:inputs:outputs:inplace:tArgs:iArgs:;". A
 * count of -1 means that it varies. The library owns the text.
 */
ND4J_EXPORT const char* getAllCustomOps(void);

#ifdef __cplusplus
}
#endif

#endif
