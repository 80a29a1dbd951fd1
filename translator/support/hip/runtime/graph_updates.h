// CUDA 12's way to update a graph, which gives its outcome in one structure.
#ifndef XLATE_GRAPH_UPDATES_H
#define XLATE_GRAPH_UPDATES_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#include <hip/hip_runtime_api.h>

typedef struct xlate_cudaGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode; // HIP does not tell, so it is null
} xlate_cudaGraphExecUpdateResultInfo, xlate_CUgraphExecUpdateResultInfo;

static inline hipError_t xlate_update_graph(hipGraphExec_t made, hipGraph_t graph,
                                            xlate_cudaGraphExecUpdateResultInfo *outcome) {
  if (!outcome)
    return hipErrorInvalidValue;
  outcome->errorNode = outcome->errorFromNode = NULL;
  return hipGraphExecUpdate(made, graph, &outcome->errorNode, &outcome->result);
}
#else
#define xlate_update_graph cudaGraphExecUpdate
#endif

#endif // XLATE_GRAPH_UPDATES_H
