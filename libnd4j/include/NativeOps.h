/*
 * The C interface of libnd4j, with ND4J's names, parameter order and numbers.
 *
 * An array is three parameters: a data buffer, a host shapeInfo and a device shapeInfo. A shapeInfo
 * is 2 * rank + 4 values: rank, shape, strides in elements, type bits, element-wise stride, order.
 * Device shapes are ignored, and may be null. A shapeInfo must name its buffer's type, unless that
 * is INT8 or UINT8.
 *
 * extraPointers may be null, and the CPU library ignores it. On CUDA, an op is queued and the call
 * returns. If extraPointers[1] is a stream, the op takes its turn in that stream.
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
/** Owns a short list of values, such as axes or extra parameters. */
typedef struct OpaqueConstantDataBuffer OpaqueConstantDataBuffer;
/** The shape and the offsets of an array's TADs: its sub-arrays along some axes. */
typedef struct OpaqueTadPack OpaqueTadPack;
/** The shapeInfos that a custom op would yield. */
typedef struct OpaqueShapeList OpaqueShapeList;
/** Two seeds, from which the random value at any index follows. */
typedef struct OpaqueRandomGenerator OpaqueRandomGenerator;
/** The stream and the cuBLAS handle that ops use on one device. */
typedef struct OpaqueLaunchContext OpaqueLaunchContext;
/** The status and the outputs of a run. */
typedef struct OpaqueVariablesSet OpaqueVariablesSet;
/** One output, which lives as long as its set. */
typedef struct OpaqueVariable OpaqueVariable;
/** The outputs of a run as the bytes of a FlatResult. In C++, an sd::graph::ResultWrapper. */
typedef struct OpaqueResultWrapper OpaqueResultWrapper;

/* Errors */

/** The ND4J_STATUS code of this thread's last failure, or 0. A later success does not clear it. */
ND4J_EXPORT int lastErrorCode(void);

/**
 * The message of this thread's last failure, valid until its next one. Reading it resets
 * lastErrorCode to 0.
 */
ND4J_EXPORT const char* lastErrorMessage(void);

/* Host threads */

/** The most threads that one op uses. It starts as OMP_NUM_THREADS, or else the count of cores. */
ND4J_EXPORT int ompGetMaxThreads(void);

/** Sets that number, from 1 to 1024, for the whole process. On CUDA it stays 1. */
ND4J_EXPORT void setOmpNumThreads(int threads);

/*
 * Devices. The CPU library has none, and fails a call that needs one. From here to the data
 * buffers, an int that is no quantity is 1 for success and 0 for failure, as in ND4J.
 */

/** The number of accelerators. If CUDA finds none, the last error says why. */
ND4J_EXPORT int getAvailableDevices(void);

/** The device that this thread's ops and new buffers use. It starts as 0. */
ND4J_EXPORT int getDevice(void);

/** Changes this thread's device. A buffer stays on the device that first used it. */
ND4J_EXPORT int setDevice(int deviceId);

/**
 * Whether the library can run on a device. If not, the last error says why. It takes none of the
 * device's memory.
 */
ND4J_EXPORT int isDeviceUsable(int deviceId);

/** A device's name. The library owns the text. */
ND4J_EXPORT const char* getDeviceName(int deviceId);

/** The first number of a device's compute capability. */
ND4J_EXPORT int getDeviceMajor(int deviceId);

/** The second number of a device's compute capability. */
ND4J_EXPORT int getDeviceMinor(int deviceId);

/** In bytes. */
ND4J_EXPORT Nd4jLong getDeviceTotalMemory(int deviceId);

/** In bytes. Memory that the library keeps for reuse is given back first. */
ND4J_EXPORT Nd4jLong getDeviceFreeMemory(int deviceId);

/* Raw memory */

/** Allocates host memory, pinned on CUDA. Release it with freeHost. flags is ignored. */
ND4J_EXPORT Nd4jPointer mallocHost(Nd4jLong memorySize, int flags);

/** Releases memory from mallocHost. Null is allowed. */
ND4J_EXPORT int freeHost(Nd4jPointer pointer);

/** Allocates device memory. Release it with freeDevice. flags is ignored. */
ND4J_EXPORT Nd4jPointer mallocDevice(Nd4jLong memorySize, int deviceId, int flags);

/** Releases memory from mallocDevice. Null is allowed. */
ND4J_EXPORT int freeDevice(Nd4jPointer pointer, int deviceId);

/**
 * Copies size bytes after the ops queued so far, and waits for the copy. reserved is ignored.
 *
 * @param flags 0 host to host, 1 host to device, 2 device to host, 3 device to device
 */
ND4J_EXPORT int memcpySync(Nd4jPointer dst, Nd4jPointer src, Nd4jLong size, int flags,
                           Nd4jPointer reserved);

/** As memcpySync, but only queues the copy: in the stream reserved, or with the ops if it is null.
 */
ND4J_EXPORT int memcpyAsync(Nd4jPointer dst, Nd4jPointer src, Nd4jLong size, int flags,
                            Nd4jPointer reserved);

/** Sets size bytes of device memory, in the manner of memcpySync. flags is ignored. */
ND4J_EXPORT int memsetSync(Nd4jPointer dst, int value, Nd4jLong size, int flags,
                           Nd4jPointer reserved);

/** Sets size bytes of device memory, in the manner of memcpyAsync. flags is ignored. */
ND4J_EXPORT int memsetAsync(Nd4jPointer dst, int value, Nd4jLong size, int flags,
                            Nd4jPointer reserved);

/* Streams and events. Each is the address of a cudaStream_t or a cudaEvent_t. */

/** Makes a stream on this thread's device. Release it with destroyStream. */
ND4J_EXPORT Nd4jPointer createStream(void);

/** Waits for all that is queued in a stream, and reports a failure in it. */
ND4J_EXPORT int streamSynchronize(Nd4jPointer stream);

/** Releases a result of createStream. Null is allowed. */
ND4J_EXPORT int destroyStream(Nd4jPointer stream);

/** Makes an event on this thread's device. Release it with destroyEvent. */
ND4J_EXPORT Nd4jPointer createEvent(void);

/** Makes an event stand for all that is queued in a stream so far. */
ND4J_EXPORT int registerEvent(Nd4jPointer event, Nd4jPointer stream);

/** Waits for what an event stands for. */
ND4J_EXPORT int eventSynchronize(Nd4jPointer event);

/** Releases a result of createEvent. Null is allowed. */
ND4J_EXPORT int destroyEvent(Nd4jPointer event);

/** The launch context of this thread's device. The library owns it. */
ND4J_EXPORT OpaqueLaunchContext* defaultLaunchContext(void);

/** The stream in which ops run. */
ND4J_EXPORT Nd4jPointer lcExecutionStream(OpaqueLaunchContext* lc);

/** The address of the cublasHandle_t for that stream. Do not change its settings. */
ND4J_EXPORT Nd4jPointer lcBlasHandle(OpaqueLaunchContext* lc);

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
 * @param special device memory; ignored on the CPU. On CUDA, one side may be null, and is then
 *     allocated when it is needed. The host side starts as the current one if it is given.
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

/** Makes the host side current before the caller reads it. On the CPU it always is. */
ND4J_EXPORT void dbSyncToPrimary(OpaqueDataBuffer* dataBuffer);

/** Makes the device side current. The CPU has none. */
ND4J_EXPORT void dbSyncToSpecial(OpaqueDataBuffer* dataBuffer);

/** Says that the caller wrote to the host side, which leaves a device side stale. */
ND4J_EXPORT void dbTickHostWrite(OpaqueDataBuffer* dataBuffer);

/** Says that the caller wrote to the device side, which leaves the host side stale. */
ND4J_EXPORT void dbTickDeviceWrite(OpaqueDataBuffer* dataBuffer);

/** Says that the caller read the host side, and so that it is current. Nothing is copied. */
ND4J_EXPORT void dbTickHostRead(OpaqueDataBuffer* dataBuffer);

/** Says that the caller read the device side, and so that it is current. Nothing is copied. */
ND4J_EXPORT void dbTickDeviceRead(OpaqueDataBuffer* dataBuffer);

/** Which side is current: -1 the host, 0 both, 1 the device. Always -1 on the CPU. */
ND4J_EXPORT int dbLocality(OpaqueDataBuffer* dataBuffer);

/** The device that holds the buffer's device side. 0 on the CPU. */
ND4J_EXPORT int dbDeviceId(OpaqueDataBuffer* dataBuffer);

/**
 * Moves the handle to new memory of that many elements, if it has fewer. The values are kept, and
 * the rest are zeros. Views that were made earlier stay on the old memory.
 */
ND4J_EXPORT void dbExpand(OpaqueDataBuffer* dataBuffer, Nd4jLong elements);

/**
 * Moves the handle to the caller's host memory, as if dbCreateExternalDataBuffer had made it. A
 * device side that the caller gave for as many elements is kept, and is now stale.
 */
ND4J_EXPORT void dbSetPrimaryBuffer(OpaqueDataBuffer* dataBuffer, Nd4jPointer primaryBuffer,
                                    Nd4jLong elements);

/** The same for device memory. The CPU library has none, and fails. */
ND4J_EXPORT void dbSetSpecialBuffer(OpaqueDataBuffer* dataBuffer, Nd4jPointer specialBuffer,
                                    Nd4jLong elements);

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

/** The number of values in a shapeInfo: 2 * rank + 4. */
ND4J_EXPORT int lengthForShapeBufferPointer(Nd4jPointer buffer);

/* Constant buffers */

/** Converts integers to the type dtype. Release the result with deleteConstantDataBuffer. */
ND4J_EXPORT OpaqueConstantDataBuffer* constantBufferLong(int dtype, const Nd4jLong* data,
                                                         int length);

/** Converts doubles to the type dtype. Release the result with deleteConstantDataBuffer. */
ND4J_EXPORT OpaqueConstantDataBuffer* constantBufferDouble(int dtype, double* data, int length);

/** The host address of the values. */
ND4J_EXPORT Nd4jPointer getConstantDataBufferPrimary(OpaqueConstantDataBuffer* dbf);

/** The device address of the values. Null on the CPU. */
ND4J_EXPORT Nd4jPointer getConstantDataBufferSpecial(OpaqueConstantDataBuffer* dbf);

/** The number of values. */
ND4J_EXPORT Nd4jLong getConstantDataBufferLength(OpaqueConstantDataBuffer* dbf);

/** Releases a constant buffer. Null is allowed. */
ND4J_EXPORT void deleteConstantDataBuffer(OpaqueConstantDataBuffer* ptr);

/* TAD packs. Ops work out their own TADs, so their TAD parameters may be null. */

/** Describes the sub-arrays that span the given axes. Release the result with deleteTadPack. */
ND4J_EXPORT OpaqueTadPack* tadOnlyShapeInfo(const Nd4jLong* xShapeInfo, int* dimension,
                                            int dimensionLength);

/** The shapeInfo that all the sub-arrays share. */
ND4J_EXPORT const Nd4jLong* getPrimaryShapeInfo(OpaqueTadPack* pack);

/** Where each sub-array starts, in elements, in C order of the other axes. */
ND4J_EXPORT const Nd4jLong* getPrimaryOffsets(OpaqueTadPack* pack);

/** The device copy of the shapeInfo. Null on the CPU. */
ND4J_EXPORT const Nd4jLong* getSpecialShapeInfo(OpaqueTadPack* pack);

/** The device copy of the offsets. Null on the CPU. */
ND4J_EXPORT const Nd4jLong* getSpecialOffsets(OpaqueTadPack* pack);

/** The number of sub-arrays. */
ND4J_EXPORT Nd4jLong getNumberOfTads(OpaqueTadPack* pack);

/** The number of values in the sub-arrays' shapeInfo. */
ND4J_EXPORT int getShapeInfoLength(OpaqueTadPack* pack);

/** Releases a TAD pack. Null is allowed. */
ND4J_EXPORT void deleteTadPack(OpaqueTadPack* ptr);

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

/**
 * Compares X with Y into the bool array Z. Epsilon's tolerance is extraParams[0], of X's type, or
 * 1e-5 if that is null.
 *
 * @param opNum EqualTo 0, GreaterThan 1, LessThan 2, Epsilon 3, GreaterThanOrEqual 4, NotEqualTo 6,
 * And 7, Or 8, Xor 9, LessThanOrEqual 11
 */
ND4J_EXPORT void execPairwiseTransformBool(Nd4jPointer* extraPointers, int opNum,
                                           OpaqueDataBuffer* dbX, const Nd4jLong* hXShapeInfo,
                                           const Nd4jLong* dXShapeInfo, OpaqueDataBuffer* dbY,
                                           const Nd4jLong* hYShapeInfo, const Nd4jLong* dYShapeInfo,
                                           OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                           const Nd4jLong* dZShapeInfo, void* extraParams);

/**
 * Z = op(X, Y), where the smaller operand spans the given axes of Z and repeats along the others.
 * With no axes, the operands broadcast as in NumPy.
 *
 * @param opNum Add 0, Subtract 1, Multiply 2, Divide 3, ReverseDivide 4, ReverseSubtract 5, Copy 6,
 * Pow 7, Min 13, Max 14, SquaredSubtract 17, FloorMod 18, FloorDiv 19, Mod 22, Atan2 26
 */
ND4J_EXPORT void execBroadcast(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                               const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                               OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo,
                               const Nd4jLong* dYShapeInfo, OpaqueDataBuffer* dbZ,
                               const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                               OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                               const Nd4jLong* dDimensionShape);

/** As execBroadcast, with the ops and the bool result of execPairwiseTransformBool. */
ND4J_EXPORT void execBroadcastBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                   const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                   OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo,
                                   const Nd4jLong* dYShapeInfo, OpaqueDataBuffer* dbZ,
                                   const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                   void* extraParams, OpaqueDataBuffer* dbDimension,
                                   const Nd4jLong* hDimensionShape,
                                   const Nd4jLong* dDimensionShape);

/**
 * Z = op(X, scalar), where the scalar is any one-element array.
 *
 * @param opNum Add 0, Subtract 1, Multiply 2, Divide 3, ReverseDivide 4, ReverseSubtract 5, Max 6,
 * ELU 7, Min 13, Copy 14, Mod 15, FloorDiv 20, FloorMod 21, SquaredSubtract 22, Atan2 26, Pow 31,
 * LeakyRELU 35, ReplaceNans 37, RELU 39, RELU6 40, Step 41
 */
ND4J_EXPORT void execScalar(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                            const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                            OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                            const Nd4jLong* dZShapeInfo, OpaqueDataBuffer* dbScalar,
                            const Nd4jLong* hScalarShapeInfo, const Nd4jLong* dScalarShapeInfo,
                            void* extraParams);

/** As execScalar, with the ops and the bool result of execPairwiseTransformBool. */
ND4J_EXPORT void execScalarBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                const Nd4jLong* dZShapeInfo, OpaqueDataBuffer* dbScalar,
                                const Nd4jLong* hScalarShapeInfo, const Nd4jLong* dScalarShapeInfo,
                                void* extraParams);

/** As execScalar, with one scalar for each sub-array that spans the given axes. */
ND4J_EXPORT void execScalarTad(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                               const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                               OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                               const Nd4jLong* dZShapeInfo, OpaqueDataBuffer* dbScalars,
                               const Nd4jLong* hScalarShapeInfo, const Nd4jLong* dScalarShapeInfo,
                               void* extraParams, OpaqueDataBuffer* dbDimension,
                               const Nd4jLong* hDimensionShape, const Nd4jLong* dDimensionShape,
                               const Nd4jLong* tadShapeInfo, const Nd4jLong* tadOffsets,
                               const Nd4jLong* tadShapeInfoZ, const Nd4jLong* tadOffsetsZ);

/** As execScalarBool, with one scalar for each sub-array that spans the given axes. */
ND4J_EXPORT void execScalarBoolTad(
    Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX, const Nd4jLong* hXShapeInfo,
    const Nd4jLong* dXShapeInfo, OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
    const Nd4jLong* dZShapeInfo, OpaqueDataBuffer* dbScalars, const Nd4jLong* hScalarShapeInfo,
    const Nd4jLong* dScalarShapeInfo, void* extraParams, OpaqueDataBuffer* dbDimension,
    const Nd4jLong* hDimensionShape, const Nd4jLong* dDimensionShape, const Nd4jLong* tadShapeInfo,
    const Nd4jLong* tadOffsets, const Nd4jLong* tadShapeInfoZ, const Nd4jLong* tadOffsetsZ);

/**
 * Z = op(X), in X's type. ClipByValue's bounds are extraParams[0] and [1], of that type too.
 *
 * @param opNum Abs 0, Sign 1, Neg 3, Round 4, Cube 6, Reciprocal 11, Square 12, Identity 15,
 * Ceiling 17, Floor 18, ClipByValue 19
 */
ND4J_EXPORT void execTransformSame(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                   const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                   OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                   const Nd4jLong* dZShapeInfo, void* extraParams);

/**
 * Z = op(X), for arrays of one floating-point type.
 *
 * @param opNum Cosine 22, Exp 23, Log 24, Sigmoid 26, Sin 27, SoftPlus 28, Tanh 29, ACos 30, ASin
 * 31, ATan 32, Sinh 39, Cosh 40, Tan 41, SELU 42, Swish 43, Log1p 44, Erf 45, Expm1 51, GELU 53
 */
ND4J_EXPORT void execTransformStrict(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                     const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                     OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                     const Nd4jLong* dZShapeInfo, void* extraParams);

/**
 * Z = op(X), from any type to a floating-point one.
 *
 * @param opNum Sqrt 1, RSqrt 3
 */
ND4J_EXPORT void execTransformFloat(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                    const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                    OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                    const Nd4jLong* dZShapeInfo, void* extraParams);

/**
 * Tests each element of X into the bool array Z.
 *
 * @param opNum IsInf 1, IsNan 2, IsFinite 3, Not 7
 */
ND4J_EXPORT void execTransformBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                   const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                   OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                   const Nd4jLong* dZShapeInfo, void* extraParams);

/**
 * Copies X into Z, between any two types and layouts.
 *
 * @param opNum Assign 0
 */
ND4J_EXPORT void execTransformAny(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                  const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                  OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                  const Nd4jLong* dZShapeInfo, void* extraParams);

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

/**
 * Reduces all of X into Z, a one-element floating-point array.
 *
 * @param opNum Mean 0, Norm1 2, Norm2 3, NormMax 4, SquaredNorm 7
 */
ND4J_EXPORT void execReduceFloat(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                 const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                 void* extraParams, OpaqueDataBuffer* dbZ,
                                 const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo);

/** As execReduceFloat, along axes. */
ND4J_EXPORT void execReduceFloat2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                  const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                  void* extraParams, OpaqueDataBuffer* dbZ,
                                  const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                  OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                                  const Nd4jLong* dDimensionShape);

/**
 * Reduces all of X into Z, a one-element bool array.
 *
 * @param opNum Any 0, All 1
 */
ND4J_EXPORT void execReduceBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                void* extraParams, OpaqueDataBuffer* dbZ,
                                const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo);

/** As execReduceBool, along axes. */
ND4J_EXPORT void execReduceBool2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                 const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                 void* extraParams, OpaqueDataBuffer* dbZ,
                                 const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                 OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                                 const Nd4jLong* dDimensionShape);

/**
 * Reduces all of X into Z, a one-element int64 array.
 *
 * @param opNum CountNonZero 0, CountZero 1
 */
ND4J_EXPORT void execReduceLong(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                void* extraParams, OpaqueDataBuffer* dbZ,
                                const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo);

/** As execReduceLong, along axes. */
ND4J_EXPORT void execReduceLong2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                 const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                 void* extraParams, OpaqueDataBuffer* dbZ,
                                 const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                 OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                                 const Nd4jLong* dDimensionShape);

/**
 * Puts the position, in C order, of X's first extreme or first NaN into Z, which is int64 or int32.
 *
 * @param opNum IndexMax 0, IndexMin 1, IndexAbsoluteMax 2, IndexAbsoluteMin 3
 */
ND4J_EXPORT void execIndexReduceScalar(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                       const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                       void* extraParams, OpaqueDataBuffer* dbZ,
                                       const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo);

/** As execIndexReduceScalar, along axes. */
ND4J_EXPORT void execIndexReduce(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                 const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                 void* extraParams, OpaqueDataBuffer* dbZ,
                                 const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                 OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                                 const Nd4jLong* dDimensionShape);

/**
 * Reduces X and Y, of one shape, into Z, a one-element floating-point array. EqualsWithEps's
 * tolerance is extraParams[2], of Z's type, or 1e-5 if that is null.
 *
 * @param opNum ManhattanDistance 0, EuclideanDistance 1, CosineSimilarity 2, Dot 3, EqualsWithEps
 * 4, CosineDistance 5
 */
ND4J_EXPORT void execReduce3(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                             const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                             void* extraParams, OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo,
                             const Nd4jLong* dYShapeInfo, OpaqueDataBuffer* dbZ,
                             const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo);

/** The same as execReduce3. */
ND4J_EXPORT void execReduce3Scalar(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                   const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                   void* extraParams, OpaqueDataBuffer* dbY,
                                   const Nd4jLong* hYShapeInfo, const Nd4jLong* dYShapeInfo,
                                   OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                   const Nd4jLong* dZShapeInfo);

/** As execReduce3, along axes. Either operand may be a single sub-array, paired with each of the
 * other's. */
ND4J_EXPORT void execReduce3Tad(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                void* extraParams, OpaqueDataBuffer* dbY,
                                const Nd4jLong* hYShapeInfo, const Nd4jLong* dYShapeInfo,
                                OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                const Nd4jLong* dZShapeInfo, OpaqueDataBuffer* dbDimension,
                                const Nd4jLong* hDimensionShape, const Nd4jLong* dDimensionShape,
                                const Nd4jLong* xTadShapeInfo, const Nd4jLong* xOffsets,
                                const Nd4jLong* yTadShapeInfo, const Nd4jLong* yOffsets);

/** As execReduce3, for every pair of sub-arrays: Z has a row for each of X's and a column for each
 * of Y's. */
ND4J_EXPORT void execReduce3All(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                void* extraParams, OpaqueDataBuffer* dbY,
                                const Nd4jLong* hYShapeInfo, const Nd4jLong* dYShapeInfo,
                                OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                const Nd4jLong* dZShapeInfo, OpaqueDataBuffer* dbDimension,
                                const Nd4jLong* hDimensionShape, const Nd4jLong* dDimensionShape,
                                const Nd4jLong* xTadShapeInfo, const Nd4jLong* xOffsets,
                                const Nd4jLong* yTadShapeInfo, const Nd4jLong* yOffsets);

/**
 * The spread of all of X into Z, a one-element floating-point array. biasCorrected divides by n
 * - 1.
 *
 * @param opNum Variance 0, StandardDeviation 1
 */
ND4J_EXPORT void execSummaryStats(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                  const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                  void* extraParams, OpaqueDataBuffer* dbZ,
                                  const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                  bool biasCorrected);

/** The same as execSummaryStats. */
ND4J_EXPORT void execSummaryStatsScalar(Nd4jPointer* extraPointers, int opNum,
                                        OpaqueDataBuffer* dbX, const Nd4jLong* hXShapeInfo,
                                        const Nd4jLong* dXShapeInfo, void* extraParams,
                                        OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                                        const Nd4jLong* dZShapeInfo, bool biasCorrected);

/** As execSummaryStats, along axes. */
ND4J_EXPORT void execSummaryStatsTad(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                                     const Nd4jLong* hXShapeInfo, const Nd4jLong* dXShapeInfo,
                                     void* extraParams, OpaqueDataBuffer* dbZ,
                                     const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                                     OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                                     const Nd4jLong* dDimensionShape, bool biasCorrected,
                                     const Nd4jLong* tadShapeInfo, const Nd4jLong* tadOffsets);

/* Sorting */

/**
 * Sorts all the elements in place, in C order of their indices. NaN counts as the largest value. On
 * CUDA it sorts dx, or x if dx is null.
 */
ND4J_EXPORT void sort(Nd4jPointer* extraPointers, void* x, const Nd4jLong* xShapeInfo, void* dx,
                      const Nd4jLong* dxShapeInfo, bool descending);

/** As sort, for each sub-array that spans the given axes. */
ND4J_EXPORT void sortTad(Nd4jPointer* extraPointers, void* x, const Nd4jLong* xShapeInfo, void* dx,
                         const Nd4jLong* dxShapeInfo, int* dimension, int dimensionLength,
                         const Nd4jLong* tadShapeInfo, const Nd4jLong* tadOffsets, bool descending);

/* Random numbers */

/** Equal seeds, zeros too, give equal values. Release the result with deleteRandomGenerator. */
ND4J_EXPORT OpaqueRandomGenerator* createRandomGenerator(Nd4jLong rootSeed, Nd4jLong nodeSeed);

/** The first seed. */
ND4J_EXPORT Nd4jLong getRandomGeneratorRootState(OpaqueRandomGenerator* ptr);

/** The second seed. Each random op adds 1 to it, so that the next one draws other values. */
ND4J_EXPORT Nd4jLong getRandomGeneratorNodeState(OpaqueRandomGenerator* ptr);

/** Replaces both seeds. */
ND4J_EXPORT void setRandomGeneratorStates(OpaqueRandomGenerator* ptr, Nd4jLong rootSeed,
                                          Nd4jLong nodeSeed);

/** The value at an index, in [0, 1). The generator does not change. */
ND4J_EXPORT float getRandomGeneratorRelativeFloat(OpaqueRandomGenerator* ptr, Nd4jLong index);

/** The value at an index, in [0, 1). The generator does not change. */
ND4J_EXPORT double getRandomGeneratorRelativeDouble(OpaqueRandomGenerator* ptr, Nd4jLong index);

/** The value at an index, never negative. The generator does not change. */
ND4J_EXPORT int getRandomGeneratorRelativeInt(OpaqueRandomGenerator* ptr, Nd4jLong index);

/** The value at an index, never negative. The generator does not change. */
ND4J_EXPORT Nd4jLong getRandomGeneratorRelativeLong(OpaqueRandomGenerator* ptr, Nd4jLong index);

/** Releases a generator. Null is allowed. */
ND4J_EXPORT void deleteRandomGenerator(OpaqueRandomGenerator* ptr);

/**
 * Fills the floating-point array Z. state is an OpaqueRandomGenerator, and extraArguments holds the
 * op's parameters in Z's type.
 *
 * @param opNum Uniform 0 (from, to), Linspace 4 (from, to, step; a step of 0 ends at to), Gaussian
 * 6 (mean, deviation), Bernoulli 7 (probability), TruncatedNormal 11 (mean, deviation)
 */
ND4J_EXPORT void execRandom(Nd4jPointer* extraPointers, int opNum, Nd4jPointer state,
                            OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                            const Nd4jLong* dZShapeInfo, void* extraArguments);

/**
 * As execRandom, with an input of Z's shape. X holds Bernoulli's probabilities, or what dropout
 * thins.
 *
 * @param opNum those of execRandom, DropOut 1 and DropOutInverted 2 (probability of keeping)
 */
ND4J_EXPORT void execRandom2(Nd4jPointer* extraPointers, int opNum, Nd4jPointer state,
                             OpaqueDataBuffer* dbX, const Nd4jLong* hXShapeInfo,
                             const Nd4jLong* dXShapeInfo, OpaqueDataBuffer* dbZ,
                             const Nd4jLong* hZShapeInfo, const Nd4jLong* dZShapeInfo,
                             void* extraArguments);

/** As execRandom2. Unless Y is Z, it holds the means for Gaussian and TruncatedNormal. */
ND4J_EXPORT void execRandom3(Nd4jPointer* extraPointers, int opNum, Nd4jPointer state,
                             OpaqueDataBuffer* dbX, const Nd4jLong* hXShapeInfo,
                             const Nd4jLong* dXShapeInfo, OpaqueDataBuffer* dbY,
                             const Nd4jLong* hYShapeInfo, const Nd4jLong* dYShapeInfo,
                             OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                             const Nd4jLong* dZShapeInfo, void* extraArguments);

/* NumPy's .npy format. An image is the bytes of one such file in memory. */

/** Reads and checks a file. Release the image with releaseNumpy. Null on failure. */
ND4J_EXPORT Nd4jPointer numpyFromFile(const char* path);

/**
 * Makes the image of an array. Its size is numpyHeaderForNd4j's headerSize plus wordSize for each
 * element. Release it with releaseNumpy.
 *
 * @param wordSize the size of one element, which must agree with the shapeInfo's type
 */
ND4J_EXPORT Nd4jPointer numpyFromNd4j(Nd4jPointer data, Nd4jPointer shapeBuffer, Nd4jLong wordSize);

/** Makes only the header, and stores its size in bytes. Release it with releaseNumpy. */
ND4J_EXPORT Nd4jPointer numpyHeaderForNd4j(Nd4jPointer data, Nd4jPointer shapeBuffer,
                                           Nd4jLong wordSize, Nd4jLong* headerSize);

/** The address of an image's first element. */
ND4J_EXPORT Nd4jPointer dataPointForNumpy(Nd4jPointer npyArray);

/** The shapeInfo of an image. Release it with deleteLongArray. */
ND4J_EXPORT Nd4jPointer shapeBufferForNumpy(Nd4jPointer npyArray);

/** The type number of an image's elements. */
ND4J_EXPORT int dataTypeFromNpyHeader(void* header);

/** The size in bytes of one of an image's elements. */
ND4J_EXPORT int elementSizeForNpyArray(Nd4jPointer npyArray);

/** Releases an image or a header. Null is allowed. */
ND4J_EXPORT void releaseNumpy(Nd4jPointer npyArray);

/** Releases a result of shapeBufferForNumpy. Null is allowed. */
ND4J_EXPORT void deleteLongArray(Nd4jPointer pointer);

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

/**
 * Sets an input from a bare address. The caller answers for the memory that the shape spans. CUDA
 * uses specialBuffer, or copies buffer to the device for each run if that is null.
 */
ND4J_EXPORT void setGraphContextInputArray(OpaqueContext* ptr, int index, void* buffer,
                                           void* shapeInfo, void* specialBuffer,
                                           void* specialShapeInfo);

/** As setGraphContextInputArray, for an output. */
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

/** With no output set, makes an op write its result over its first input. */
ND4J_EXPORT void markGraphContextInplace(OpaqueContext* ptr, bool reallyInplace);

/** Forgets the inputs and outputs, and keeps the arguments. */
ND4J_EXPORT void ctxPurge(OpaqueContext* ptr);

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

/** As execCustomOp2, with bare host addresses and shapeInfos in place of a context. */
ND4J_EXPORT int execCustomOp(Nd4jPointer* extraPointers, Nd4jLong hash, Nd4jPointer* inputBuffers,
                             Nd4jPointer* inputShapes, int numInputs, Nd4jPointer* outputBuffers,
                             Nd4jPointer* outputShapes, int numOutputs, double* tArgs, int numTArgs,
                             Nd4jLong* iArgs, int numIArgs, bool* bArgs, int numBArgs,
                             bool isInplace);

/**
 * Works out the types and shapes of a custom op's outputs. Release the list with deleteShapeList.
 *
 * @param inputBuffers the inputs' host addresses. Only inputs that hold axes or sizes are read; the
 * others, or the whole list, may be null.
 * @return the list, or null on failure
 */
ND4J_EXPORT OpaqueShapeList* calculateOutputShapes2(Nd4jPointer* extraPointers, Nd4jLong hash,
                                                    Nd4jPointer* inputBuffers,
                                                    Nd4jPointer* inputShapes, int numInputShapes,
                                                    double* tArgs, int numTArgs, Nd4jLong* iArgs,
                                                    int numIArgs, bool* bArgs, int numBArgs,
                                                    int* dArgs, int numDArgs);

/** The number of shapeInfos in a list. */
ND4J_EXPORT Nd4jLong getShapeListSize(OpaqueShapeList* list);

/** One shapeInfo, which lives as long as the list. */
ND4J_EXPORT const Nd4jLong* getShape(OpaqueShapeList* list, Nd4jLong i);

/** Releases an OpaqueShapeList. Null is allowed. */
ND4J_EXPORT void deleteShapeList(Nd4jPointer shapeList);

/**
 * Lists the custom ops, as records of the form "name:hash:inputs:outputs:inplace:tArgs:iArgs:;". A
 * count of -1 means that it varies. The library owns the text, and keeps it for good.
 */
ND4J_EXPORT const char* getAllCustomOps(void);

/* Stored graphs, in SameDiff's FlatBuffers format */

/**
 * Verifies and reads a FlatGraph, and keeps it under an id that is not in use. The bytes are not
 * needed afterwards.
 *
 * @param maxTurns how often all the loops of one run may go round, or -1 for no limit
 */
ND4J_EXPORT int registerGraphChecked(Nd4jPointer* extraPointers, Nd4jLong graphId,
                                     Nd4jPointer flatBufferPointer, Nd4jLong size,
                                     Nd4jLong maxTurns);

/**
 * The same with no limit, and with no size to verify against: the caller vouches that the buffer is
 * whole. It must be aligned to 8 bytes.
 */
ND4J_EXPORT int registerGraph(Nd4jPointer* extraPointers, Nd4jLong graphId,
                              Nd4jPointer flatBufferPointer);

/** Forgets a graph. Runs that have begun go on. */
ND4J_EXPORT int unregisterGraph(Nd4jPointer* extraPointers, Nd4jLong graphId);

/**
 * Runs a registered graph. Any number of threads may do so at once.
 *
 * @param inputBuffers host memory, which is only read
 * @param inputIndices the id of each input's placeholder or constant
 * @return a set to release with deleteVariablesSet. If the run fails, the set is empty and has the
 *     status.
 */
ND4J_EXPORT OpaqueVariablesSet* executeStoredGraph(Nd4jPointer* extraPointers, Nd4jLong graphId,
                                                   Nd4jPointer* inputBuffers,
                                                   Nd4jPointer* inputShapes, int* inputIndices,
                                                   int numInputs);

/** The number of outputs. */
ND4J_EXPORT Nd4jLong getVariablesSetSize(OpaqueVariablesSet* set);

/** How the run ended. */
ND4J_EXPORT Nd4jStatus getVariablesSetStatus(OpaqueVariablesSet* set);

/** The outputs come in the order in which the graph names them, or else by id. */
ND4J_EXPORT OpaqueVariable* getVariable(OpaqueVariablesSet* set, Nd4jLong i);

/** The id of the node that gave it. */
ND4J_EXPORT int getVariableId(OpaqueVariable* variable);

/** Which of the node's outputs it is. */
ND4J_EXPORT int getVariableIndex(OpaqueVariable* variable);

/** Its name, which may be empty. */
ND4J_EXPORT const char* getVariableName(OpaqueVariable* variable);

/** Its shapeInfo. */
ND4J_EXPORT const Nd4jLong* getVariableShape(OpaqueVariable* variable);

/** Its elements, on the host and in C order. */
ND4J_EXPORT void* getVariableBuffer(OpaqueVariable* variable);

/** Releases a set and its variables. Null is allowed. */
ND4J_EXPORT void deleteVariablesSet(OpaqueVariablesSet* pointer);

/**
 * Verifies, reads and runs a FlatGraph that holds all its inputs. See registerGraphChecked.
 *
 * @return the outputs, to release with deleteResultWrapper, or null on failure
 */
ND4J_EXPORT OpaqueResultWrapper* executeFlatGraphChecked(Nd4jPointer* extraPointers,
                                                         Nd4jPointer flatBufferPointer,
                                                         Nd4jLong size, Nd4jLong maxTurns);

/** The same for a buffer that the caller vouches for, as in registerGraph. */
ND4J_EXPORT OpaqueResultWrapper* executeFlatGraph(Nd4jPointer* extraPointers,
                                                  Nd4jPointer flatBufferPointer);

/** The number of bytes of the FlatResult. */
ND4J_EXPORT Nd4jLong getResultWrapperSize(OpaqueResultWrapper* ptr);

/** The bytes, which live as long as the wrapper. */
ND4J_EXPORT Nd4jPointer getResultWrapperPointer(OpaqueResultWrapper* ptr);

/** Releases an OpaqueResultWrapper. Null is allowed. */
ND4J_EXPORT void deleteResultWrapper(Nd4jPointer ptr);

/** Makes an sd::graph::GraphState, whose scopes are defined through that class. */
ND4J_EXPORT Nd4jPointer getGraphState(Nd4jLong id);

/** Releases a result of getGraphState. Null is allowed. */
ND4J_EXPORT void deleteGraphState(Nd4jPointer state);

/**
 * Runs scopes of a GraphState, from and into host memory.
 *
 * @param opHash 0 for a loop (condition, body), 10 for one scope, 20 for a conditional (condition,
 *     false branch, true branch)
 */
ND4J_EXPORT Nd4jStatus execCustomOpWithScope(Nd4jPointer* extraPointers, Nd4jPointer state,
                                             Nd4jLong opHash, Nd4jLong* scopes, int numScopes,
                                             Nd4jPointer* inputBuffers, Nd4jPointer* inputShapes,
                                             int numInputs, Nd4jPointer* outputBuffers,
                                             Nd4jPointer* outputShapes, int numOutputs);

/* NumPy's .npz format */

/** Reads and checks every array of a file. Release the map with deleteNPArrayMap. Null on failure.
 */
ND4J_EXPORT void* mapFromNpzFile(const char* path);

/** The number of arrays. They are in the order of their names. */
ND4J_EXPORT int getNumNpyArraysInMap(void* map);

/** A name, which lives as long as the map. nameBuffer has no known size, and is not written. */
ND4J_EXPORT const char* getNpyArrayNameFromMap(void* map, int index, char* nameBuffer);

/** An array, which may outlive the map. Release it with deleteNPArrayStruct. */
ND4J_EXPORT void* getNpyArrayFromMap(void* map, int index);

/** The address of an array's first element. */
ND4J_EXPORT void* getNpyArrayData(void* npArray);

/** The number of its axes. */
ND4J_EXPORT int getNpyArrayRank(void* npArray);

/** Its extents, which live as long as the array. */
ND4J_EXPORT Nd4jLong* getNpyArrayShape(void* npArray);

/** 'c' or 'f'. */
ND4J_EXPORT char getNpyArrayOrder(void* npArray);

/** The size in bytes of one element. */
ND4J_EXPORT int getNpyArrayElemSize(void* npArray);

/** The type number of its elements. */
ND4J_EXPORT int getNpyArrayDataType(void* npArray);

/** Releases a result of getNpyArrayFromMap. Null is allowed. */
ND4J_EXPORT void deleteNPArrayStruct(void* npArray);

/** Releases a result of mapFromNpzFile. Null is allowed. */
ND4J_EXPORT void deleteNPArrayMap(void* map);

/* Start-up */

/** Optional. On CUDA, sets up this thread's device now, and not in the first op. */
ND4J_EXPORT void initializeDevicesAndFunctions(void);

/** The vector instructions that ops use: 1 for less than AVX2, 2 for AVX2, 3 for AVX-512. 0 on
 * CUDA. */
ND4J_EXPORT int binaryLevel(void);

/** The best level for this processor. The library chooses as it loads, so this is binaryLevel. */
ND4J_EXPORT int optimalLevel(void);

/** Whether the library can run here: always on the CPU, and on CUDA if the device is usable. */
ND4J_EXPORT bool isMinimalRequirementsMet(void);

/** The same, since no other build would suit the machine better. */
ND4J_EXPORT bool isOptimalRequirementsMet(void);

#ifdef __cplusplus
}
#endif

#endif
