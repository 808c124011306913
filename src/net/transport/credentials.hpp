// Makes a server's own key and certificate.
#pragma once

#include "net/transport/transport.hpp"

namespace sg::net {

// Returns a new P-256 key as PEM text.
std::string make_private_key();
// Signs a certificate that claims no name. Throws std::runtime_error if the text is not a private key.
Credentials self_made_credentials(const std::string& private_key);

}  // namespace sg::net
