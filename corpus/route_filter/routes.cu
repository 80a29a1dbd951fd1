// Keeps the delivery routes that fit a van, and lays their stops out end to end, with
// cooperative groups: tiles, coalesced groups, partitions, scans and reductions.
#include <algorithm>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>
#include <vector>

namespace cg = cooperative_groups;

constexpr int kRoutes = 480, kDepots = 5, kDistrict = 16;

struct Route {
  int stops;
  short depot;
  float2 end;
};

struct Totals {
  int stops, heavy, depotStops[kDepots], longest[kRoutes / kDistrict];
};

__host__ __device__ bool fits(const Route &route) { return route.stops % 3 != 0; }

__global__ void layOut(const Route *routes, int *firstStop, float2 *previousEnd, Totals *totals) {
  const cg::thread_block block = cg::this_thread_block();
  const int index = cg::this_grid().thread_rank();
  const Route route = routes[index];

  const cg::thread_block_tile<kDistrict> district = cg::tiled_partition<kDistrict>(block);
  previousEnd[index] = district.shfl_up(route, 1).end;
  const int longest = cg::reduce(district, route.stops, cg::greater<int>());
  if (district.thread_rank() == 0) totals->longest[index / district.size()] = longest;

  firstStop[index] = -1;
  if (fits(route)) {
    const cg::coalesced_group kept = cg::coalesced_threads();
    const int before = cg::exclusive_scan(kept, route.stops);
    int base = 0;
    if (kept.thread_rank() == kept.size() - 1) base = atomicAdd(&totals->stops, before + route.stops);
    firstStop[index] = kept.shfl(base, kept.size() - 1) + before;

    const cg::coalesced_group depot = cg::labeled_partition(kept, int(route.depot));
    const int depotStops = cg::reduce(depot, route.stops, cg::plus<int>());
    if (depot.thread_rank() == 0) atomicAdd(&totals->depotStops[route.depot], depotStops);

    const cg::coalesced_group alike = cg::binary_partition(kept, route.stops > 10);
    const unsigned heavy = kept.ballot(route.stops > 10);
    if (alike.thread_rank() == 0 && (heavy >> kept.thread_rank() & 1))
      atomicAdd(&totals->heavy, int(alike.size()));
  }
}

int main() {
  Route *routes;
  int *firstStop;
  float2 *previousEnd;
  Totals *totals, expected = {};
  cudaMallocManaged(&routes, kRoutes * sizeof(Route));
  cudaMallocManaged(&firstStop, kRoutes * sizeof(int));
  cudaMallocManaged(&previousEnd, kRoutes * sizeof(float2));
  cudaMallocManaged(&totals, sizeof(Totals));
  *totals = expected;
  for (int i = 0; i < kRoutes; ++i)
    routes[i] = {1 + i * i % 19, short(i * 7 % 13 % kDepots), make_float2(i, -2 * i)};

  layOut<<<kRoutes / 96, 96>>>(routes, firstStop, previousEnd, totals);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  std::vector<std::pair<int, int>> stretches;
  for (int i = 0; i < kRoutes; ++i) {
    const Route &route = routes[i], &previous = routes[i % kDistrict ? i - 1 : i];
    ok &= previousEnd[i].x == previous.end.x && previousEnd[i].y == previous.end.y;
    expected.longest[i / kDistrict] = std::max(expected.longest[i / kDistrict], route.stops);
    if (!fits(route)) continue;
    stretches.emplace_back(firstStop[i], route.stops);
    expected.depotStops[route.depot] += route.stops;
    expected.heavy += route.stops > 10;
  }
  std::sort(stretches.begin(), stretches.end());
  for (const auto &stretch : stretches) {
    ok &= stretch.first == expected.stops;
    expected.stops += stretch.second;
  }
  ok &= totals->stops == expected.stops && totals->heavy == expected.heavy;
  ok &= std::equal(expected.depotStops, expected.depotStops + kDepots, totals->depotStops);
  ok &= std::equal(expected.longest, expected.longest + kRoutes / kDistrict, totals->longest);
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}
