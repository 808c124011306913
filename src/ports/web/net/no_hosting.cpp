// A page has no UDP and cannot listen, so it hosts no game and hears of none nearby.
#include "net/transport/credentials.hpp"
#include "net/transport/listing.hpp"

namespace sg::net {

std::string make_private_key() {
    throw std::runtime_error("a page cannot host");
}

Credentials self_made_credentials(const std::string& /*private_key*/) {
    throw std::runtime_error("a page cannot host");
}

void announce(const std::vector<Address>& /*game*/, const Address& /*destination*/) {}

struct Listing::Socket {};

Listing::Listing(const Address& /*destination*/) {}
Listing::~Listing() = default;
void Listing::poll(Millis /*now*/) {}

std::vector<Address> Listing::games() const {
    return {};
}

}  // namespace sg::net
