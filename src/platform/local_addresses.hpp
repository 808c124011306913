// This machine's addresses on its networks. Each port implements it.
#pragma once

#include <string>
#include <vector>

namespace sg {

// Returns the IPv4 address of each connected interface, except loopback.
std::vector<std::string> local_addresses();

}  // namespace sg
