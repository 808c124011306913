// Hashes that hide a throw, and tie it to one seat in one round of one match.
#pragma once

#include <functional>
#include <span>

#include "net/message.hpp"

namespace sg::net {

// Returns a new random secret at each call.
using Entropy = std::function<Secret()>;
Secret system_entropy();

Digest match_id(const Terms& terms, const Pairing& pairing);
Digest commitment(const Digest& match, std::uint32_t round, int seat, const Opening& opening);

// Compares in constant time.
bool same_secret(const Secret& one, const Secret& other);
std::string hex_of(std::span<const std::uint8_t> bytes);

}  // namespace sg::net
