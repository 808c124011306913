#include "net/commitment.hpp"

#include <sodium.h>

#include <stdexcept>

#include "net/wire.hpp"

namespace sg::net {
namespace {

// Returns the BLAKE2b hash of the parts. Each has a fixed length or a length prefix, so different inputs
// never give the same bytes.
template <class... Parts>
Digest digest_of(const std::string& purpose, const Parts&... parts) {
    const Bytes bytes = serialized(purpose, parts...);
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                       bytes.size(), nullptr, 0);
    return digest;
}

}  // namespace

Secret system_entropy() {
    if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
    Secret secret{};
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

Digest match_id(const Terms& terms, const Pairing& pairing) {
    return digest_of("second-guess match", terms, pairing);
}

Digest commitment(const Digest& match, std::uint32_t round, int seat, const Opening& opening) {
    return digest_of("second-guess throw", match, round, static_cast<std::uint8_t>(seat), opening);
}

bool same_secret(const Secret& one, const Secret& other) {
    return sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::string hex_of(std::span<const std::uint8_t> bytes) {
    std::string hex(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
    hex.pop_back();
    return hex;
}

}  // namespace sg::net
