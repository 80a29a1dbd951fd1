# The runtime's graphs, as recorded work that is replayed.
version: 1
library: runtime

groups:
  - include: [xlate/graph_capture.hpp]
    names:
      cudaStreamBeginCapture: xlate::begin_capture
      cudaStreamEndCapture: xlate::end_capture
      cudaStreamIsCapturing: xlate::get_capture_status
      cudaStreamCaptureMode: xlate::capture_mode
      cudaStreamCaptureModeGlobal: xlate::capture_mode::for_all_threads
      cudaStreamCaptureModeThreadLocal: xlate::capture_mode::for_this_thread
      cudaStreamCaptureModeRelaxed: xlate::capture_mode::relaxed
      cudaStreamCaptureStatus: xlate::capture_status
      cudaStreamCaptureStatusNone: xlate::capture_status::not_capturing
      cudaStreamCaptureStatusActive: xlate::capture_status::capture_active
      cudaStreamCaptureStatusInvalidated: xlate::capture_status::capture_failed
  - include: [xlate/graphs.hpp]
    names:
      cudaGraph_t: xlate::graph_ptr
      cudaGraphNode_t: xlate::node_ptr
      cudaKernelNodeParams: xlate::kernel_node_parameters
      cudaMemsetParams: xlate::set_node_parameters
      cudaHostNodeParams: xlate::host_node_parameters
      cudaGraphCreate: xlate::create_graph
      cudaGraphClone: xlate::clone_graph
      cudaGraphDestroy: xlate::destroy_graph
      cudaGraphAddEmptyNode: xlate::add_empty_node
      cudaGraphAddKernelNode: xlate::add_kernel_node
      cudaGraphAddMemcpyNode: xlate::add_copy_node
      cudaGraphAddMemcpyNode1D: xlate::add_copy_node
      cudaGraphAddMemsetNode: xlate::add_set_node
      cudaGraphAddHostNode: xlate::add_host_node
      cudaGraphAddChildGraphNode: xlate::add_child_node
      cudaGraphAddDependencies: xlate::add_dependencies
      cudaGraphKernelNodeSetParams: xlate::change_kernel_node
      cudaGraphMemcpyNodeSetParams: xlate::change_copy_node
      cudaGraphMemcpyNodeSetParams1D: xlate::change_copy_node
      cudaGraphMemsetNodeSetParams: xlate::change_set_node
      cudaGraphHostNodeSetParams: xlate::change_host_node
      cudaGraphGetNodes: xlate::get_nodes
      cudaGraphGetRootNodes: xlate::get_root_nodes
      cudaGraphNodeGetType: xlate::get_node_kind
      cudaGraphNodeType: xlate::node_kind
      cudaGraphNodeTypeKernel: xlate::node_kind::kernel_node
      cudaGraphNodeTypeMemcpy: xlate::node_kind::copy_node
      cudaGraphNodeTypeMemset: xlate::node_kind::set_node
      cudaGraphNodeTypeHost: xlate::node_kind::host_node
      cudaGraphNodeTypeGraph: xlate::node_kind::child_node
      cudaGraphNodeTypeEmpty: xlate::node_kind::empty_node
  - include: [xlate/graph_runs.hpp]
    names:
      cudaGraphExec_t: xlate::ready_graph_ptr
      cudaGraphInstantiate: xlate::instantiate_graph
      cudaGraphInstantiateWithFlags: xlate::instantiate_graph
      cudaGraphExecDestroy: xlate::destroy_ready_graph
      cudaGraphLaunch: xlate::launch_graph
      cudaGraphUpload: xlate::upload_graph
      cudaGraphExecUpdate: xlate::update_graph
      cudaGraphExecUpdateResultInfo: xlate::update_report
      cudaGraphExecUpdateResult: xlate::update_result
      cudaGraphExecUpdateSuccess: xlate::update_result::updated
      cudaGraphExecUpdateError: xlate::update_result::update_failed
      cudaGraphExecUpdateErrorTopologyChanged: xlate::update_result::topology_changed
      cudaGraphExecUpdateErrorNodeTypeChanged: xlate::update_result::node_kind_changed
      cudaGraphExecKernelNodeSetParams: xlate::update_kernel_node
      cudaGraphExecMemcpyNodeSetParams: xlate::update_copy_node
      cudaGraphExecMemcpyNodeSetParams1D: xlate::update_copy_node
      cudaGraphExecMemsetNodeSetParams: xlate::update_set_node
      cudaGraphExecHostNodeSetParams: xlate::update_host_node
      cudaGraphExecChildGraphNodeSetParams: xlate::update_child_node
      cudaGraphNodeSetEnabled: xlate::enable_node

unsupported:
  - feature: graphs
    advice: >-
      Graphs are translated with kernel, copy, memset, host, empty and child nodes, each added by
      its own call. Allocate memory, and take decisions, outside the graph.
    names: [
      cudaGraphAddNode, cudaGraphNodeParams, cudaGraphAddMemAllocNode, cudaGraphAddMemFreeNode,
      cudaStreamGetCaptureInfo]
