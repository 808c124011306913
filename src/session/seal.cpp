#include "session/seal.hpp"

#include <sodium.h>

#include <array>
#include <span>
#include <stdexcept>

namespace sg {
namespace {

std::string to_hex(std::span<const unsigned char> bytes) {
    std::string hex(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
    hex.pop_back();
    return hex;
}

}  // namespace

Seal seal_throw(std::string_view gesture_id) {
    if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
    std::array<unsigned char, 16> salt{};
    randombytes_buf(salt.data(), salt.size());
    const std::string message = to_hex(salt).append(":").append(gesture_id);
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(message.data()), message.size());
    return {to_hex(salt), to_hex(hash)};
}

}  // namespace sg
