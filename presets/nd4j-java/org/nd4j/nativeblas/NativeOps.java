package org.nd4j.nativeblas;

import org.infobind.BooleanPointer;
import org.infobind.BytePointer;
import org.infobind.DoublePointer;
import org.infobind.IntPointer;
import org.infobind.LongPointer;
import org.infobind.Pointer;
import org.infobind.PointerPointer;

/**
 * The functions of NativeOps.h, which documents them, in whichever back end was chosen. Each is
 * here in its forms for pointers and for arrays. Do not implement it: it grows with the header.
 *
 * @see Backend
 */
public interface NativeOps {
  int lastErrorCode();

  String lastErrorMessage();

  int ompGetMaxThreads();

  void setOmpNumThreads(int threads);

  int getAvailableDevices();

  int getDevice();

  int setDevice(int deviceId);

  int isDeviceUsable(int deviceId);

  String getDeviceName(int deviceId);

  int getDeviceMajor(int deviceId);

  int getDeviceMinor(int deviceId);

  long getDeviceTotalMemory(int deviceId);

  long getDeviceFreeMemory(int deviceId);

  Pointer mallocHost(long memorySize, int flags);

  int freeHost(Pointer pointer);

  Pointer mallocDevice(long memorySize, int deviceId, int flags);

  int freeDevice(Pointer pointer, int deviceId);

  int memcpySync(Pointer dst, Pointer src, long size, int flags, Pointer reserved);

  int memcpyAsync(Pointer dst, Pointer src, long size, int flags, Pointer reserved);

  int memsetSync(Pointer dst, int value, long size, int flags, Pointer reserved);

  int memsetAsync(Pointer dst, int value, long size, int flags, Pointer reserved);

  Pointer createStream();

  int streamSynchronize(Pointer stream);

  int destroyStream(Pointer stream);

  Pointer createEvent();

  int registerEvent(Pointer event, Pointer stream);

  int eventSynchronize(Pointer event);

  int destroyEvent(Pointer event);

  OpaqueLaunchContext defaultLaunchContext();

  Pointer lcExecutionStream(OpaqueLaunchContext lc);

  Pointer lcBlasHandle(OpaqueLaunchContext lc);

  OpaqueDataBuffer allocateDataBuffer(long elements, int dataType, boolean allocateBoth);

  OpaqueDataBuffer dbAllocateDataBuffer(long elements, int dataType, boolean allocateBoth);

  OpaqueDataBuffer dbCreateExternalDataBuffer(
      long elements, int dataType, Pointer primary, Pointer special);

  OpaqueDataBuffer dbCreateView(OpaqueDataBuffer dataBuffer, long length, long offset);

  Pointer dbPrimaryBuffer(OpaqueDataBuffer dataBuffer);

  Pointer dbSpecialBuffer(OpaqueDataBuffer dataBuffer);

  void dbSyncToPrimary(OpaqueDataBuffer dataBuffer);

  void dbSyncToSpecial(OpaqueDataBuffer dataBuffer);

  void dbTickHostWrite(OpaqueDataBuffer dataBuffer);

  void dbTickDeviceWrite(OpaqueDataBuffer dataBuffer);

  void dbTickHostRead(OpaqueDataBuffer dataBuffer);

  void dbTickDeviceRead(OpaqueDataBuffer dataBuffer);

  int dbLocality(OpaqueDataBuffer dataBuffer);

  int dbDeviceId(OpaqueDataBuffer dataBuffer);

  void dbExpand(OpaqueDataBuffer dataBuffer, long elements);

  void dbSetPrimaryBuffer(OpaqueDataBuffer dataBuffer, Pointer primaryBuffer, long elements);

  void dbSetSpecialBuffer(OpaqueDataBuffer dataBuffer, Pointer specialBuffer, long elements);

  void dbClose(OpaqueDataBuffer dataBuffer);

  void deleteDataBuffer(OpaqueDataBuffer dataBuffer);

  OpaqueConstantShapeBuffer shapeBuffer(int rank, LongPointer shape, LongPointer strides, int dtype,
      char order, long ews, boolean empty);

  OpaqueConstantShapeBuffer shapeBuffer(
      int rank, long[] shape, long[] strides, int dtype, char order, long ews, boolean empty);

  Pointer getConstantShapeBufferPrimary(OpaqueConstantShapeBuffer dbf);

  Pointer getConstantShapeBufferSpecial(OpaqueConstantShapeBuffer dbf);

  void deleteConstantShapeBuffer(OpaqueConstantShapeBuffer ptr);

  int lengthForShapeBufferPointer(Pointer buffer);

  OpaqueConstantDataBuffer constantBufferLong(int dtype, LongPointer data, int length);

  OpaqueConstantDataBuffer constantBufferLong(int dtype, long[] data, int length);

  OpaqueConstantDataBuffer constantBufferDouble(int dtype, DoublePointer data, int length);

  OpaqueConstantDataBuffer constantBufferDouble(int dtype, double[] data, int length);

  Pointer getConstantDataBufferPrimary(OpaqueConstantDataBuffer dbf);

  Pointer getConstantDataBufferSpecial(OpaqueConstantDataBuffer dbf);

  long getConstantDataBufferLength(OpaqueConstantDataBuffer dbf);

  void deleteConstantDataBuffer(OpaqueConstantDataBuffer ptr);

  OpaqueTadPack tadOnlyShapeInfo(LongPointer xShapeInfo, IntPointer dimension, int dimensionLength);

  OpaqueTadPack tadOnlyShapeInfo(long[] xShapeInfo, int[] dimension, int dimensionLength);

  LongPointer getPrimaryShapeInfo(OpaqueTadPack pack);

  LongPointer getPrimaryOffsets(OpaqueTadPack pack);

  LongPointer getSpecialShapeInfo(OpaqueTadPack pack);

  LongPointer getSpecialOffsets(OpaqueTadPack pack);

  long getNumberOfTads(OpaqueTadPack pack);

  int getShapeInfoLength(OpaqueTadPack pack);

  void deleteTadPack(OpaqueTadPack ptr);

  void execPairwiseTransform(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams);

  void execPairwiseTransform(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbY, long[] hYShapeInfo,
      long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo, long[] dZShapeInfo,
      Pointer extraParams);

  void execPairwiseTransformBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams);

  void execPairwiseTransformBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbY, long[] hYShapeInfo,
      long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo, long[] dZShapeInfo,
      Pointer extraParams);

  void execBroadcast(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape);

  void execBroadcast(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbY, long[] hYShapeInfo,
      long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo, long[] dZShapeInfo,
      OpaqueDataBuffer dbDimension, long[] hDimensionShape, long[] dDimensionShape);

  void execBroadcastBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams,
      OpaqueDataBuffer dbDimension, LongPointer hDimensionShape, LongPointer dDimensionShape);

  void execBroadcastBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbY, long[] hYShapeInfo,
      long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo, long[] dZShapeInfo,
      Pointer extraParams, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape);

  void execScalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbScalar,
      LongPointer hScalarShapeInfo, LongPointer dScalarShapeInfo, Pointer extraParams);

  void execScalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX, long[] hXShapeInfo,
      long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo, long[] dZShapeInfo,
      OpaqueDataBuffer dbScalar, long[] hScalarShapeInfo, long[] dScalarShapeInfo,
      Pointer extraParams);

  void execScalarBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbScalar,
      LongPointer hScalarShapeInfo, LongPointer dScalarShapeInfo, Pointer extraParams);

  void execScalarBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, OpaqueDataBuffer dbScalar, long[] hScalarShapeInfo,
      long[] dScalarShapeInfo, Pointer extraParams);

  void execScalarTad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbScalars,
      LongPointer hScalarShapeInfo, LongPointer dScalarShapeInfo, Pointer extraParams,
      OpaqueDataBuffer dbDimension, LongPointer hDimensionShape, LongPointer dDimensionShape,
      LongPointer tadShapeInfo, LongPointer tadOffsets, LongPointer tadShapeInfoZ,
      LongPointer tadOffsetsZ);

  void execScalarTad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, OpaqueDataBuffer dbScalars, long[] hScalarShapeInfo,
      long[] dScalarShapeInfo, Pointer extraParams, OpaqueDataBuffer dbDimension,
      long[] hDimensionShape, long[] dDimensionShape, long[] tadShapeInfo, long[] tadOffsets,
      long[] tadShapeInfoZ, long[] tadOffsetsZ);

  void execScalarBoolTad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbScalars,
      LongPointer hScalarShapeInfo, LongPointer dScalarShapeInfo, Pointer extraParams,
      OpaqueDataBuffer dbDimension, LongPointer hDimensionShape, LongPointer dDimensionShape,
      LongPointer tadShapeInfo, LongPointer tadOffsets, LongPointer tadShapeInfoZ,
      LongPointer tadOffsetsZ);

  void execScalarBoolTad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, OpaqueDataBuffer dbScalars, long[] hScalarShapeInfo,
      long[] dScalarShapeInfo, Pointer extraParams, OpaqueDataBuffer dbDimension,
      long[] hDimensionShape, long[] dDimensionShape, long[] tadShapeInfo, long[] tadOffsets,
      long[] tadShapeInfoZ, long[] tadOffsetsZ);

  void execTransformSame(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams);

  void execTransformSame(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, Pointer extraParams);

  void execTransformStrict(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams);

  void execTransformStrict(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, Pointer extraParams);

  void execTransformFloat(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams);

  void execTransformFloat(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, Pointer extraParams);

  void execTransformBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams);

  void execTransformBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, Pointer extraParams);

  void execTransformAny(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraParams);

  void execTransformAny(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, Pointer extraParams);

  void execReduceSame(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo);

  void execReduceSame(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo);

  void execReduceSame2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape);

  void execReduceSame2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape);

  void execReduceFloat(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo);

  void execReduceFloat(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo);

  void execReduceFloat2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape);

  void execReduceFloat2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape);

  void execReduceBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo);

  void execReduceBool(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo);

  void execReduceBool2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape);

  void execReduceBool2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape);

  void execReduceLong(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo);

  void execReduceLong(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo);

  void execReduceLong2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape);

  void execReduceLong2(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape);

  void execIndexReduceScalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo);

  void execIndexReduceScalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo);

  void execIndexReduce(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape);

  void execIndexReduce(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape);

  void execReduce3(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo);

  void execReduce3(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      long[] hYShapeInfo, long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo);

  void execReduce3Scalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo);

  void execReduce3Scalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      long[] hYShapeInfo, long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo);

  void execReduce3Tad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape, LongPointer xTadShapeInfo,
      LongPointer xOffsets, LongPointer yTadShapeInfo, LongPointer yOffsets);

  void execReduce3Tad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      long[] hYShapeInfo, long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape, long[] xTadShapeInfo, long[] xOffsets, long[] yTadShapeInfo,
      long[] yOffsets);

  void execReduce3All(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape, LongPointer xTadShapeInfo,
      LongPointer xOffsets, LongPointer yTadShapeInfo, LongPointer yOffsets);

  void execReduce3All(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbY,
      long[] hYShapeInfo, long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape, long[] xTadShapeInfo, long[] xOffsets, long[] yTadShapeInfo,
      long[] yOffsets);

  void execSummaryStats(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, boolean biasCorrected);

  void execSummaryStats(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, boolean biasCorrected);

  void execSummaryStatsScalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, boolean biasCorrected);

  void execSummaryStatsScalar(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, boolean biasCorrected);

  void execSummaryStatsTad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, OpaqueDataBuffer dbDimension,
      LongPointer hDimensionShape, LongPointer dDimensionShape, boolean biasCorrected,
      LongPointer tadShapeInfo, LongPointer tadOffsets);

  void execSummaryStatsTad(PointerPointer extraPointers, int opNum, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, Pointer extraParams, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, OpaqueDataBuffer dbDimension, long[] hDimensionShape,
      long[] dDimensionShape, boolean biasCorrected, long[] tadShapeInfo, long[] tadOffsets);

  void sort(PointerPointer extraPointers, Pointer x, LongPointer xShapeInfo, Pointer dx,
      LongPointer dxShapeInfo, boolean descending);

  void sort(PointerPointer extraPointers, Pointer x, long[] xShapeInfo, Pointer dx,
      long[] dxShapeInfo, boolean descending);

  void sortTad(PointerPointer extraPointers, Pointer x, LongPointer xShapeInfo, Pointer dx,
      LongPointer dxShapeInfo, IntPointer dimension, int dimensionLength, LongPointer tadShapeInfo,
      LongPointer tadOffsets, boolean descending);

  void sortTad(PointerPointer extraPointers, Pointer x, long[] xShapeInfo, Pointer dx,
      long[] dxShapeInfo, int[] dimension, int dimensionLength, long[] tadShapeInfo,
      long[] tadOffsets, boolean descending);

  OpaqueRandomGenerator createRandomGenerator(long rootSeed, long nodeSeed);

  long getRandomGeneratorRootState(OpaqueRandomGenerator ptr);

  long getRandomGeneratorNodeState(OpaqueRandomGenerator ptr);

  void setRandomGeneratorStates(OpaqueRandomGenerator ptr, long rootSeed, long nodeSeed);

  float getRandomGeneratorRelativeFloat(OpaqueRandomGenerator ptr, long index);

  double getRandomGeneratorRelativeDouble(OpaqueRandomGenerator ptr, long index);

  int getRandomGeneratorRelativeInt(OpaqueRandomGenerator ptr, long index);

  long getRandomGeneratorRelativeLong(OpaqueRandomGenerator ptr, long index);

  void deleteRandomGenerator(OpaqueRandomGenerator ptr);

  void execRandom(PointerPointer extraPointers, int opNum, Pointer state, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraArguments);

  void execRandom(PointerPointer extraPointers, int opNum, Pointer state, OpaqueDataBuffer dbZ,
      long[] hZShapeInfo, long[] dZShapeInfo, Pointer extraArguments);

  void execRandom2(PointerPointer extraPointers, int opNum, Pointer state, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraArguments);

  void execRandom2(PointerPointer extraPointers, int opNum, Pointer state, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo,
      long[] dZShapeInfo, Pointer extraArguments);

  void execRandom3(PointerPointer extraPointers, int opNum, Pointer state, OpaqueDataBuffer dbX,
      LongPointer hXShapeInfo, LongPointer dXShapeInfo, OpaqueDataBuffer dbY,
      LongPointer hYShapeInfo, LongPointer dYShapeInfo, OpaqueDataBuffer dbZ,
      LongPointer hZShapeInfo, LongPointer dZShapeInfo, Pointer extraArguments);

  void execRandom3(PointerPointer extraPointers, int opNum, Pointer state, OpaqueDataBuffer dbX,
      long[] hXShapeInfo, long[] dXShapeInfo, OpaqueDataBuffer dbY, long[] hYShapeInfo,
      long[] dYShapeInfo, OpaqueDataBuffer dbZ, long[] hZShapeInfo, long[] dZShapeInfo,
      Pointer extraArguments);

  Pointer numpyFromFile(String path);

  Pointer numpyFromNd4j(Pointer data, Pointer shapeBuffer, long wordSize);

  Pointer numpyHeaderForNd4j(
      Pointer data, Pointer shapeBuffer, long wordSize, LongPointer headerSize);

  Pointer numpyHeaderForNd4j(Pointer data, Pointer shapeBuffer, long wordSize, long[] headerSize);

  Pointer dataPointForNumpy(Pointer npyArray);

  Pointer shapeBufferForNumpy(Pointer npyArray);

  int dataTypeFromNpyHeader(Pointer header);

  int elementSizeForNpyArray(Pointer npyArray);

  void releaseNumpy(Pointer npyArray);

  void deleteLongArray(Pointer pointer);

  OpaqueContext createGraphContext(int nodeId);

  void setGraphContextInputBuffer(OpaqueContext ptr, int index, OpaqueDataBuffer buffer,
      Pointer shapeInfo, Pointer specialShapeInfo);

  void setGraphContextOutputBuffer(OpaqueContext ptr, int index, OpaqueDataBuffer buffer,
      Pointer shapeInfo, Pointer specialShapeInfo);

  void setGraphContextInputArray(OpaqueContext ptr, int index, Pointer buffer, Pointer shapeInfo,
      Pointer specialBuffer, Pointer specialShapeInfo);

  void setGraphContextOutputArray(OpaqueContext ptr, int index, Pointer buffer, Pointer shapeInfo,
      Pointer specialBuffer, Pointer specialShapeInfo);

  void setGraphContextTArguments(OpaqueContext ptr, DoublePointer arguments, int numberOfArguments);

  void setGraphContextTArguments(OpaqueContext ptr, double[] arguments, int numberOfArguments);

  void setGraphContextIArguments(OpaqueContext ptr, LongPointer arguments, int numberOfArguments);

  void setGraphContextIArguments(OpaqueContext ptr, long[] arguments, int numberOfArguments);

  void setGraphContextBArguments(
      OpaqueContext ptr, BooleanPointer arguments, int numberOfArguments);

  void setGraphContextBArguments(OpaqueContext ptr, boolean[] arguments, int numberOfArguments);

  void setGraphContextDArguments(OpaqueContext ptr, IntPointer arguments, int numberOfArguments);

  void setGraphContextDArguments(OpaqueContext ptr, int[] arguments, int numberOfArguments);

  void markGraphContextInplace(OpaqueContext ptr, boolean reallyInplace);

  void ctxPurge(OpaqueContext ptr);

  void deleteGraphContext(OpaqueContext ptr);

  int execCustomOp2(PointerPointer extraPointers, long hash, Pointer opContext);

  int execCustomOp(PointerPointer extraPointers, long hash, PointerPointer inputBuffers,
      PointerPointer inputShapes, int numInputs, PointerPointer outputBuffers,
      PointerPointer outputShapes, int numOutputs, DoublePointer tArgs, int numTArgs,
      LongPointer iArgs, int numIArgs, BooleanPointer bArgs, int numBArgs, boolean isInplace);

  int execCustomOp(PointerPointer extraPointers, long hash, PointerPointer inputBuffers,
      PointerPointer inputShapes, int numInputs, PointerPointer outputBuffers,
      PointerPointer outputShapes, int numOutputs, double[] tArgs, int numTArgs, long[] iArgs,
      int numIArgs, boolean[] bArgs, int numBArgs, boolean isInplace);

  OpaqueShapeList calculateOutputShapes2(PointerPointer extraPointers, long hash,
      PointerPointer inputBuffers, PointerPointer inputShapes, int numInputShapes,
      DoublePointer tArgs, int numTArgs, LongPointer iArgs, int numIArgs, BooleanPointer bArgs,
      int numBArgs, IntPointer dArgs, int numDArgs);

  OpaqueShapeList calculateOutputShapes2(PointerPointer extraPointers, long hash,
      PointerPointer inputBuffers, PointerPointer inputShapes, int numInputShapes, double[] tArgs,
      int numTArgs, long[] iArgs, int numIArgs, boolean[] bArgs, int numBArgs, int[] dArgs,
      int numDArgs);

  long getShapeListSize(OpaqueShapeList list);

  LongPointer getShape(OpaqueShapeList list, long i);

  void deleteShapeList(Pointer shapeList);

  String getAllCustomOps();

  int registerGraphChecked(PointerPointer extraPointers, long graphId, Pointer flatBufferPointer,
      long size, long maxTurns);

  int registerGraph(PointerPointer extraPointers, long graphId, Pointer flatBufferPointer);

  int unregisterGraph(PointerPointer extraPointers, long graphId);

  OpaqueVariablesSet executeStoredGraph(PointerPointer extraPointers, long graphId,
      PointerPointer inputBuffers, PointerPointer inputShapes, IntPointer inputIndices,
      int numInputs);

  OpaqueVariablesSet executeStoredGraph(PointerPointer extraPointers, long graphId,
      PointerPointer inputBuffers, PointerPointer inputShapes, int[] inputIndices, int numInputs);

  long getVariablesSetSize(OpaqueVariablesSet set);

  int getVariablesSetStatus(OpaqueVariablesSet set);

  OpaqueVariable getVariable(OpaqueVariablesSet set, long i);

  int getVariableId(OpaqueVariable variable);

  int getVariableIndex(OpaqueVariable variable);

  String getVariableName(OpaqueVariable variable);

  LongPointer getVariableShape(OpaqueVariable variable);

  Pointer getVariableBuffer(OpaqueVariable variable);

  void deleteVariablesSet(OpaqueVariablesSet pointer);

  OpaqueResultWrapper executeFlatGraphChecked(
      PointerPointer extraPointers, Pointer flatBufferPointer, long size, long maxTurns);

  OpaqueResultWrapper executeFlatGraph(PointerPointer extraPointers, Pointer flatBufferPointer);

  long getResultWrapperSize(OpaqueResultWrapper ptr);

  Pointer getResultWrapperPointer(OpaqueResultWrapper ptr);

  void deleteResultWrapper(Pointer ptr);

  Pointer getGraphState(long id);

  void deleteGraphState(Pointer state);

  int execCustomOpWithScope(PointerPointer extraPointers, Pointer state, long opHash,
      LongPointer scopes, int numScopes, PointerPointer inputBuffers, PointerPointer inputShapes,
      int numInputs, PointerPointer outputBuffers, PointerPointer outputShapes, int numOutputs);

  int execCustomOpWithScope(PointerPointer extraPointers, Pointer state, long opHash, long[] scopes,
      int numScopes, PointerPointer inputBuffers, PointerPointer inputShapes, int numInputs,
      PointerPointer outputBuffers, PointerPointer outputShapes, int numOutputs);

  Pointer mapFromNpzFile(String path);

  int getNumNpyArraysInMap(Pointer map);

  String getNpyArrayNameFromMap(Pointer map, int index, BytePointer nameBuffer);

  Pointer getNpyArrayFromMap(Pointer map, int index);

  Pointer getNpyArrayData(Pointer npArray);

  int getNpyArrayRank(Pointer npArray);

  LongPointer getNpyArrayShape(Pointer npArray);

  char getNpyArrayOrder(Pointer npArray);

  int getNpyArrayElemSize(Pointer npArray);

  int getNpyArrayDataType(Pointer npArray);

  void deleteNPArrayStruct(Pointer npArray);

  void deleteNPArrayMap(Pointer map);

  void initializeDevicesAndFunctions();

  int binaryLevel();

  int optimalLevel();

  boolean isMinimalRequirementsMet();

  boolean isOptimalRequirementsMet();
}
