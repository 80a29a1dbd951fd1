// Says what the device's matrix instructions can do, as HIP's header of this name does.
//
// It offers none: a kernel that names joint_matrix fails to start on a device without it, and its
// layout over the work-items is not specified. So products are made of shuffles.
#pragma once
