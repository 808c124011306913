// What a page may know and use of the machine.
#include "platform/gpu.hpp"
#include "platform/local_addresses.hpp"
#include "platform/threads.hpp"
#include "ports/web/page.hpp"

namespace sg {

bool has_gpu() {
    return page_host().call<bool>("hasGpu");
}

bool has_threads() {
    return false;
}

std::vector<std::string> local_addresses() {
    return {};
}

}  // namespace sg
