#include "session/seal.hpp"

#include <sodium.h>

#include <array>

#include "net/commitment.hpp"

namespace sg {

Seal seal_choice(const std::string& choice) {
    const std::string salt = net::hex_of(net::system_entropy());
    return {salt, seal_hash(salt, choice)};
}

std::string seal_hash(const std::string& salt, const std::string& choice) {
    const std::string message = salt + ":" + choice;
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(message.data()), message.size());
    return net::hex_of(hash);
}

}  // namespace sg
