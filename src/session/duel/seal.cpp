#include "session/duel/seal.hpp"

#include <sodium.h>

#include <array>

#include "net/commitment.hpp"

namespace sg {

Seal seal_throw(std::string_view gesture_id) {
    const std::string salt = net::hex_of(net::system_entropy());
    const std::string message = salt + ":" + std::string(gesture_id);
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(message.data()), message.size());
    return {salt, net::hex_of(hash)};
}

}  // namespace sg
