// What kernels_other_unit.cu gives to kernels.cu.
#pragma once

__global__ void elsewhere(int *to);
void launch_same_name(int *to);
void declared_by_hand_caller(int *to);
