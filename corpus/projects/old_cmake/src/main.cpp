#include <cstdio>

int count_lanes(); // -1 if there is no device

int main() {
  int count = count_lanes();
  bool right = count == 11; // 1, 4, ..., 31
  std::puts(right ? "PASS" : count < 0 ? "NO DEVICE" : "FAIL");
  return !right;
}
