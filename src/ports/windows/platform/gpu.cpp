#include "platform/gpu.hpp"

namespace sg {

// Windows always offers Direct3D.
bool has_gpu() {
    return true;
}

}  // namespace sg
