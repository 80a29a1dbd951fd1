# The functions in `xlate::` whose names alone do not choose one function, where CUDA's may.
# tests/sycl/test_function_names.py asks the compiler whether any is missing.
version: 1
# Templates with a default for each parameter.
defaulted: >-
  blas::axpy_any blas::dotc_any blas::gemm_any blas::gemm_groups_any blas::herk_any blas::rot_any
  blas::scal_any blas::syrk_any blaslt::matmul blaslt::transform dft::estimate_workspace
  dnn::activation_backward dnn::activation_forward dnn::add_tensor dnn::batch_norm_backward
  dnn::batch_norm_backward_steps dnn::batch_norm_inference dnn::batch_norm_training
  dnn::batch_norm_training_steps dnn::combine dnn::convolution_backward_bias
  dnn::convolution_backward_data dnn::convolution_backward_filter dnn::convolution_bias_activation
  dnn::convolution_forward dnn::dropout_backward dnn::dropout_forward dnn::fill_tensor
  dnn::lrn_backward dnn::lrn_forward dnn::pooling_backward dnn::pooling_forward dnn::reduce
  dnn::scale_tensor dnn::softmax_backward dnn::softmax_forward get_mapped_pointer lapack::geev_any
  lapack::gels_any lapack::geqrf_any lapack::gesv_any lapack::gesvd_any lapack::gesvdp_any
  lapack::gesvdr_any lapack::getrf_any lapack::getrs_any lapack::potrf_any lapack::potrs_any
  lapack::syev_batch_any lapack::syevd_any lapack::syevdx_any lapack::trtri_any lapack::tune
  launch_with_settings malloc_device malloc_host malloc_pitched malloc_shared
  monitoring::read_sensor profiling::end_range profiling::mark profiling::push_range
  profiling::set_name profiling::start_range sparse::axpby sparse::compress_rows sparse::csr_to_csc
  sparse::dot sparse::expand_rows sparse::from_dense sparse::from_dense_analyse sparse::gather
  sparse::identity_permutation sparse::prepare sparse::rot sparse::scatter sparse::sddmm
  sparse::spgemm_compute sparse::spgemm_copy sparse::spgemm_estimate sparse::spgemm_estimate_memory
  sparse::spgemm_reuse_compute sparse::spgemm_reuse_copy sparse::spgemm_reuse_count
  sparse::spgemm_reuse_estimate sparse::spmm sparse::spmv sparse::spsm sparse::spsm_analyse
  sparse::spsv sparse::spsv_analyse sparse::to_dense sparse::update_triangle
overloaded: >-
  add_any_node add_copy_node add_dependencies address_of_variable advise_memory begin_capture
  blas::gemm_batch_any blas::gemm_strided_any blaslt::create blaslt::get_attribute
  blaslt::initialize blaslt::set_attribute change_copy_node complex::abs complex::add complex::conj
  complex::divide complex::fma complex::imag complex::multiply complex::real complex::subtract
  copy_from_variable copy_to_variable dft::configure_many dnn::create dnn::suggest_algorithms
  dnn::try_algorithms driver::create_context driver::get_device driver::set_argument
  get_capture_status get_earlier_nodes get_edges get_kernel_attributes get_later_nodes
  instantiate_graph lapack::create lapack::report_zero launch_with_array make_channel_format
  malloc_device_async max_resident_groups prefetch_memory profiling::create_domain
  profiling::register_string remove_dependencies set_hint set_kernel_attribute set_kernel_hint
  set_last_nodes size_of_variable sparse::create sparse::create_blocked_ell sparse::create_bsr
  sparse::create_compressed sparse::create_coo sparse::create_dense_matrix
  sparse::create_dense_vector sparse::create_sliced_ell sparse::create_vector sparse::get_base
  sparse::get_blocked_ell sparse::get_compressed sparse::get_coo sparse::get_dense_matrix
  sparse::get_dense_vector sparse::get_values sparse::get_vector sparse::set_values suggest_launch
  update_copy_node update_graph
