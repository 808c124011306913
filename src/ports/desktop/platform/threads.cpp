#include "platform/threads.hpp"

namespace sg {

bool has_threads() {
    return true;
}

}  // namespace sg
