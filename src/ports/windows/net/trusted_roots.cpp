#include "net/transport/trusted_roots.hpp"

#include <windows.h>
// It must come before OpenSSL's X.509 headers, which undefine those of its macros that clash.
#include <wincrypt.h>
#undef X509_NAME
#include <openssl/x509.h>

namespace sg::net {

void load_trusted_roots(X509_STORE* into) {
    HCERTSTORE roots = CertOpenSystemStoreW(0, L"ROOT");
    if (roots == nullptr) return;
    for (PCCERT_CONTEXT root = nullptr; (root = CertEnumCertificatesInStore(roots, root)) != nullptr;) {
        const unsigned char* bytes = root->pbCertEncoded;
        X509* certificate = d2i_X509(nullptr, &bytes, root->cbCertEncoded);
        if (certificate != nullptr) X509_STORE_add_cert(into, certificate);
        X509_free(certificate);
    }
    CertCloseStore(roots, 0);
}

}  // namespace sg::net
