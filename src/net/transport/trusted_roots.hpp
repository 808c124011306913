// The certificate authorities that the system trusts. Each port that uses OpenSSL implements it.
#pragma once

#include <openssl/types.h>

namespace sg::net {

void load_trusted_roots(X509_STORE* into);

}  // namespace sg::net
