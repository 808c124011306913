// Looking up a host's name in the background. The resolvers are fakes, so nothing reaches the network.
#include <gtest/gtest.h>

#include "net/endpoint.hpp"

namespace sg::net {
namespace {

TEST(NameLookup, ReturnsBeforeTheResolverAnswers) {
    std::promise<void> may_answer;
    auto address = look_up("den.example", [ready = may_answer.get_future().share()](const std::string& host) {
        ready.wait();
        return host == "den.example" ? std::optional(loopback) : std::nullopt;
    });
    EXPECT_EQ(address.wait_for(std::chrono::seconds(0)), std::future_status::timeout);
    may_answer.set_value();
    EXPECT_EQ(address.get(), loopback);
}

TEST(NameLookup, OnlyANumericAddressNeedsNoResolver) {
    const Resolver knows_nothing = [](const std::string&) { return std::nullopt; };
    EXPECT_EQ(look_up("127.0.0.1", knows_nothing).get(), loopback);
    EXPECT_EQ(look_up("den.example", knows_nothing).get(), std::nullopt);
}

}  // namespace
}  // namespace sg::net
