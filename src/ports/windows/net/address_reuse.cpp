#include "net/transport/address_reuse.hpp"

namespace sg::net {

// On Windows it would let a second server take a port that is in use.
bool listener_reuses_address() {
    return false;
}

}  // namespace sg::net
