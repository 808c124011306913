// What players pass to each other in order to meet: an invitation to copy, or a short check to compare.
#pragma once

#include "net/typed_input.hpp"

namespace sg::net {

struct Invitation {
    Address server;
    std::string code;
    ServerKey key;

    bool operator==(const Invitation&) const = default;
};

// Returns second-guess://ADDRESS/CODE/FINGERPRINT. A server with a verified name has no fingerprint.
std::string invitation_text(const Invitation& invitation);
// Reads the first invitation in the text, which may be a whole chat message.
std::optional<Invitation> parse_invitation(std::string_view text);

// Returns 59 bits of a fingerprint as three groups of four letters, or nothing for any other key.
std::string short_check(const ServerKey& key);

}  // namespace sg::net
