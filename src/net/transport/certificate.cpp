#include "net/transport/certificate.hpp"

#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <stdexcept>

#include "net/commitment.hpp"
#include "net/transport/trusted_roots.hpp"

namespace sg::net {
namespace {

// No host can have this name, because of the space.
constexpr std::string_view self_made_subject = "Second Guess";

template <class Object, auto Free>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(Free), Free>>;
using OwnedKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using OwnedBio = Owned<BIO, BIO_free>;

void check_openssl(bool succeeded) {
    if (!succeeded) throw std::runtime_error("OpenSSL could not make a key or certificate");
}

std::string pem_text(const std::function<int(BIO*)>& write) {
    const OwnedBio text(BIO_new(BIO_s_mem()));
    check_openssl(text && write(text.get()) == 1);
    std::string pem(BIO_ctrl_pending(text.get()), '\0');
    BIO_read(text.get(), pem.data(), static_cast<int>(pem.size()));
    return pem;
}

ServerKey fingerprint_of(const X509* certificate) {
    Digest digest{};
    check_openssl(X509_pubkey_digest(certificate, EVP_sha256(), digest.data(), nullptr) == 1);
    return hex_of(digest);
}

// Its signature is not checked, since only its key matters, and the handshake proves who holds that.
bool is_self_made(const X509* certificate) {
    const X509_NAME* subject = X509_get_subject_name(certificate);
    std::array<char, 64> name{};
    X509_NAME_get_text_by_NID(subject, NID_commonName, name.data(), name.size());
    return name.data() == self_made_subject &&
           X509_get_ext_by_NID(certificate, NID_subject_alt_name, -1) < 0 &&
           X509_NAME_cmp(subject, X509_get_issuer_name(certificate)) == 0;
}

int verify_certificate(X509_STORE_CTX* chain, void* /*unused*/) {
    if (is_self_made(X509_STORE_CTX_get0_cert(chain))) return 1;
    // Reading the system's authorities takes several frames, so do it only when they are needed.
    X509_STORE* authorities = X509_STORE_CTX_get0_store(chain);
    if (sk_X509_OBJECT_num(X509_STORE_get0_objects(authorities)) == 0) load_trusted_roots(authorities);
    return X509_verify_cert(chain) == 1 ? 1 : 0;
}

}  // namespace

std::string make_private_key() {
    const OwnedKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    check_openssl(key != nullptr);
    return pem_text([&](BIO* text) {
        return PEM_write_bio_PrivateKey(text, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    });
}

Credentials self_made_credentials(const std::string& private_key) {
    const OwnedBio source(BIO_new_mem_buf(private_key.data(), static_cast<int>(private_key.size())));
    const auto no_password = [](char*, int, int, void*) { return -1; };
    const OwnedKey key(PEM_read_bio_PrivateKey(source.get(), nullptr, no_password, nullptr));
    if (!key) throw std::runtime_error("not a private key in PEM form");

    const Owned<X509, X509_free> owned(X509_new());
    X509* certificate = owned.get();
    check_openssl(certificate != nullptr);
    X509_NAME* subject = X509_get_subject_name(certificate);
    const auto* name = reinterpret_cast<const unsigned char*>(self_made_subject.data());
    check_openssl(X509_NAME_add_entry_by_NID(subject, NID_commonName, MBSTRING_ASC, name,
                                             self_made_subject.size(), -1, 0) &&
                  X509_set_issuer_name(certificate, subject) &&
                  ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
                  ASN1_TIME_set_string(X509_getm_notBefore(certificate), "200101000000Z") &&
                  ASN1_TIME_set_string(X509_getm_notAfter(certificate), "99991231235959Z") &&
                  X509_set_pubkey(certificate, key.get()) && X509_sign(certificate, key.get(), nullptr));
    return {private_key, pem_text([&](BIO* text) { return PEM_write_bio_X509(text, certificate); }),
            fingerprint_of(certificate)};
}

void require_valid_certificates(SSL_CTX* context) {
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);
    SSL_CTX_set_cert_verify_callback(context, verify_certificate, nullptr);
}

ServerKey server_key_of(const SSL* connection) {
    const X509* certificate = SSL_get0_peer_certificate(connection);
    return is_self_made(certificate) ? fingerprint_of(certificate) : ServerKey(verified_name);
}

TransportEvent::Kind handshake_failure_of(const SSL* connection) {
    switch (SSL_get_verify_result(connection)) {
        case X509_V_OK: return TransportEvent::Kind::Lost;
        case X509_V_ERR_CERT_HAS_EXPIRED:
        case X509_V_ERR_CERT_NOT_YET_VALID: return TransportEvent::Kind::CertificateExpired;
        case X509_V_ERR_HOSTNAME_MISMATCH:
        case X509_V_ERR_IP_ADDRESS_MISMATCH: return TransportEvent::Kind::CertificateMisnamed;
        default: return TransportEvent::Kind::CertificateUntrusted;
    }
}

}  // namespace sg::net
