# cuDNN is reported, with its counterpart in oneDNN.
version: 1
library: cudnn

otherwise:
  advice: Use oneDNN's primitives (dnnl.hpp), which run on a sycl::queue through dnnl::sycl_interop.

unsupported:
  - advice: Use dnnl::convolution_forward from oneDNN.
    names: [
      cudnnConvolutionBiasActivationForward, cudnnConvolutionForward,
      cudnnFindConvolutionForwardAlgorithm, cudnnFindConvolutionForwardAlgorithmEx,
      cudnnGetConvolutionForwardAlgorithm, cudnnGetConvolutionForwardAlgorithmMaxCount,
      cudnnGetConvolutionForwardAlgorithm_v7, cudnnGetConvolutionForwardWorkspaceSize]
  - advice: Use dnnl::convolution_backward_data from oneDNN.
    names: [
      cudnnConvolutionBackwardData, cudnnFindConvolutionBackwardDataAlgorithm,
      cudnnFindConvolutionBackwardDataAlgorithmEx, cudnnGetConvolutionBackwardDataAlgorithm,
      cudnnGetConvolutionBackwardDataAlgorithmMaxCount, cudnnGetConvolutionBackwardDataAlgorithm_v7,
      cudnnGetConvolutionBackwardDataWorkspaceSize]
  - advice: Use dnnl::convolution_backward_weights from oneDNN.
    names: [
      cudnnConvolutionBackwardBias, cudnnConvolutionBackwardFilter,
      cudnnFindConvolutionBackwardFilterAlgorithm, cudnnFindConvolutionBackwardFilterAlgorithmEx,
      cudnnGetConvolutionBackwardFilterAlgorithm,
      cudnnGetConvolutionBackwardFilterAlgorithmMaxCount,
      cudnnGetConvolutionBackwardFilterAlgorithm_v7, cudnnGetConvolutionBackwardFilterWorkspaceSize]
  - advice: Use dnnl::eltwise_forward from oneDNN.
    names: [cudnnActivationForward]
  - advice: Use dnnl::eltwise_backward from oneDNN.
    names: [cudnnActivationBackward]
  - advice: Use dnnl::pooling_forward from oneDNN.
    names: [cudnnPoolingForward]
  - advice: Use dnnl::pooling_backward from oneDNN.
    names: [cudnnPoolingBackward]
  - advice: Use dnnl::softmax_forward from oneDNN.
    names: [cudnnSoftmaxForward]
  - advice: Use dnnl::softmax_backward from oneDNN.
    names: [cudnnSoftmaxBackward]
  - advice: Use dnnl::lrn_forward from oneDNN.
    names: [cudnnLRNCrossChannelForward]
  - advice: Use dnnl::lrn_backward from oneDNN.
    names: [cudnnLRNCrossChannelBackward]
  - advice: Use dnnl::batch_normalization_forward from oneDNN.
    names: [
      cudnnBatchNormalizationForwardInference, cudnnBatchNormalizationForwardTraining,
      cudnnBatchNormalizationForwardTrainingEx, cudnnNormalizationForwardInference,
      cudnnNormalizationForwardTraining]
  - advice: Use dnnl::batch_normalization_backward from oneDNN.
    names: [
      cudnnBatchNormalizationBackward, cudnnBatchNormalizationBackwardEx,
      cudnnNormalizationBackward]
  - advice: Use dnnl::lstm_forward or dnnl::gru_forward or dnnl::vanilla_rnn_forward from oneDNN.
    names: [
      cudnnRNNForward, cudnnRNNForwardInference, cudnnRNNForwardInferenceEx,
      cudnnRNNForwardTraining, cudnnRNNForwardTrainingEx]
  - advice: Use dnnl::lstm_backward or dnnl::gru_backward or dnnl::vanilla_rnn_backward from oneDNN.
    names: [
      cudnnRNNBackwardData, cudnnRNNBackwardDataEx, cudnnRNNBackwardData_v8,
      cudnnRNNBackwardWeights, cudnnRNNBackwardWeightsEx, cudnnRNNBackwardWeights_v8]
  - advice: Use dnnl::binary from oneDNN.
    names: [cudnnAddTensor, cudnnOpTensor]
  - advice: Use dnnl::reduction from oneDNN.
    names: [cudnnReduceTensor]
  - advice: Use dnnl::reorder from oneDNN.
    names: [cudnnScaleTensor, cudnnTransformTensor, cudnnTransformTensorEx]
  - advice: Use dnnl::memory::desc from oneDNN.
    names: [
      cudnnCreateFilterDescriptor, cudnnCreateTensorDescriptor, cudnnDestroyFilterDescriptor,
      cudnnDestroyTensorDescriptor, cudnnFilterDescriptor_t, cudnnGetFilter4dDescriptor,
      cudnnGetFilterNdDescriptor, cudnnGetTensor4dDescriptor, cudnnGetTensorNdDescriptor,
      cudnnSetFilter4dDescriptor, cudnnSetFilterNdDescriptor, cudnnSetTensor4dDescriptor,
      cudnnSetTensor4dDescriptorEx, cudnnSetTensorNdDescriptor, cudnnSetTensorNdDescriptorEx,
      cudnnTensorDescriptor_t]
  - advice: >-
      Use dnnl::engine from oneDNN. Make it and a dnnl::stream from a sycl::queue with
      dnnl::sycl_interop.
    names: [cudnnCreate, cudnnDestroy, cudnnGetStream, cudnnHandle_t, cudnnSetStream]
