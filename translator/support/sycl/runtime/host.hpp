// The host's side of the runtime: what most programs need. Pitched memory, textures and the rarer
// calls have headers of their own, which a file includes where it uses them.
#pragma once

#include "devices.hpp"
#include "events.hpp"
#include "memory.hpp"
#include "queues.hpp"
#include "status.hpp"
