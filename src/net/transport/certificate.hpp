// Checks the certificate that a server presents.
#pragma once

#include <openssl/types.h>

#include "net/transport/credentials.hpp"

namespace sg::net {

// Makes a client's handshake fail unless the certificate is self-made, or is valid for the name dialled and
// signed by an authority that the system trusts.
void require_valid_certificates(SSL_CTX* context);
// Returns the key of the server with which the handshake succeeded.
ServerKey server_key_of(const SSL* connection);
// Returns why the handshake failed.
TransportEvent::Kind handshake_failure_of(const SSL* connection);

}  // namespace sg::net
