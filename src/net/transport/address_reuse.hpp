// Whether a listening socket should set SO_REUSEADDR. Each port that has sockets implements it.
#pragma once

namespace sg::net {

bool listener_reuses_address();

}  // namespace sg::net
