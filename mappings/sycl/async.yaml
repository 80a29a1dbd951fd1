# Asynchronous copies, pipelines, and barriers for a part of a block.
version: 1
library: features
headers:
  cuda/barrier: xlate/async.h
  cuda/pipeline: xlate/async.h
  cuda_pipeline.h: xlate/async.h
  cuda_pipeline_primitives.h: xlate/ptx_copy.h
  cuda_awbarrier.h: xlate/async.h
  cuda_awbarrier_primitives.h: xlate/ptx_mbarrier.h
groups:
  - include: [xlate/async.h]
    names:
      cuda::aligned_size_t: xlate::async::aligned_size_t
      cuda::barrier: xlate::async::barrier
      cuda::device::barrier_native_handle: xlate::async::device::barrier_native_handle
      cuda::make_pipeline: xlate::async::make_pipeline
      cuda::memcpy_async: xlate::async::memcpy_async
      cuda::pipeline: xlate::async::pipeline
      cuda::pipeline_consumer_wait_prior: xlate::async::pipeline_consumer_wait_prior
      cuda::pipeline_producer_commit: xlate::async::pipeline_producer_commit
      cuda::pipeline_role: xlate::async::pipeline_role
      cuda::pipeline_shared_state: xlate::async::pipeline_shared_state
  - include: [xlate/ptx_copy.h]
    names:
      __pipeline_commit: xlate::pipeline_commit
      __pipeline_memcpy_async: xlate::pipeline_memcpy_async
      __pipeline_wait_prior: xlate::pipeline_wait_prior
  - include: [xlate/ptx_mbarrier.h]
    names:
      __pipeline_arrive_on: xlate::ptx::cp_async_hold
      __mbarrier_t: xlate::mbarrier_t
      __mbarrier_token_t: xlate::mbarrier_token_t
      __mbarrier_init: xlate::ptx::mbarrier_init
      __mbarrier_inval: xlate::ptx::mbarrier_inval
      __mbarrier_arrive: xlate::ptx::mbarrier_arrive
      __mbarrier_arrive_and_drop: xlate::ptx::mbarrier_arrive_drop
      __mbarrier_maximum_count: xlate::ptx::mbarrier_maximum_count
      __mbarrier_token_pending_count: xlate::ptx::mbarrier_pending_count
      __mbarrier_test_wait: xlate::ptx::mbarrier_test
      __mbarrier_test_wait_parity: xlate::ptx::mbarrier_test_parity
      __mbarrier_try_wait: xlate::ptx::mbarrier_try
      __mbarrier_try_wait_parity: xlate::ptx::mbarrier_try_parity
  - include: [xlate/ptx_barriers.h]
    names:
      __barrier_sync: {to: "xlate::ptx::bar_sync", call: "xlate::ptx::bar_sync({0}, xlate::ptx::whole_block())"}
      __barrier_sync_count: xlate::ptx::bar_sync
