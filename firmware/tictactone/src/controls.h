// What each button does.
#pragma once

#include "keys.h"

namespace controls {

void handle(Press press);

}  // namespace controls
