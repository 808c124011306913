#include "net/transport/address_reuse.hpp"

namespace sg::net {

// Without it, a server could not start again until its old connections had timed out.
bool listener_reuses_address() {
    return true;
}

}  // namespace sg::net
