#include "net/transport/trusted_roots.hpp"

#include <openssl/x509_vfy.h>

namespace sg::net {

void load_trusted_roots(X509_STORE* into) {
    X509_STORE_set_default_paths(into);
}

}  // namespace sg::net
