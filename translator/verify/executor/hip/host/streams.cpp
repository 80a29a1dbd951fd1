// Runtime calls for streams, events and host callbacks.
#include "api.h"

hipError_t hipStreamCreateWithPriority(hipStream_t *out, unsigned flags, int priority) {
  return hipError_t(createStream(own(out), flags, priority));
}
hipError_t hipStreamCreateWithFlags(hipStream_t *out, unsigned flags) {
  return hipStreamCreateWithPriority(out, flags, 0);
}
hipError_t hipStreamCreate(hipStream_t *out) { return hipStreamCreateWithFlags(out, 0); }
hipError_t hipStreamDestroy(hipStream_t stream) { return hipError_t(destroyStream(own(stream))); }
hipError_t hipStreamSynchronize(hipStream_t stream) {
  return hipError_t(synchronizeStream(own(stream)));
}
hipError_t hipStreamQuery(hipStream_t stream) { return hipStreamSynchronize(stream); }
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
  return hipError_t(describeStream(own(stream), flags, nullptr, nullptr));
}
hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) {
  return hipError_t(describeStream(own(stream), nullptr, priority, nullptr));
}
hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t *device) { return answer(device, 0); }
int hipGetStreamDeviceId(hipStream_t) { return 0; }

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
  if (least)
    *least = 1;
  if (greatest)
    *greatest = -1;
  return hipSuccess;
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned) {
  return hipError_t(awaitEvent(own(stream), own(event)));
}
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void *, size_t, unsigned) {
  return hipStreamGetFlags(stream, nullptr);
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t call, void *data) {
  return submitWork(stream, [=] { call(data); });
}
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t call, void *data,
                                unsigned) {
  return submitWork(stream, [=] { call(stream, hipSuccess, data); });
}

hipError_t hipEventCreateWithFlags(hipEvent_t *out, unsigned flags) {
  return hipError_t(createEvent(own(out), !(flags & hipEventDisableTiming)));
}
hipError_t hipEventCreate(hipEvent_t *out) { return hipEventCreateWithFlags(out, 0); }
hipError_t hipEventDestroy(hipEvent_t event) { return hipError_t(destroyEvent(own(event))); }
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return hipError_t(recordEvent(own(event), own(stream)));
}
hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned) {
  return hipEventRecord(event, stream);
}
hipError_t hipEventQuery(hipEvent_t event) { return hipError_t(checkEvent(own(event))); }
hipError_t hipEventSynchronize(hipEvent_t event) { return hipEventQuery(event); }
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
  return hipError_t(elapsedTime(milliseconds, own(start), own(stop)));
}
