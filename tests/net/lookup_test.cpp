// Looking up a host's name in the background. The resolvers are fakes, so nothing reaches the network.
#include <gtest/gtest.h>

#include "net/transport/ip.hpp"

namespace sg::net {
namespace {

using Found = std::vector<std::string>;

TEST(NameLookup, ReturnsBeforeTheResolverAnswers) {
    std::promise<void> may_answer;
    auto address = look_up("den.example", [ready = may_answer.get_future().share()](const std::string& host) {
        ready.wait();
        return host == "den.example" ? Found{"127.0.0.1"} : Found{};
    });
    EXPECT_EQ(address.wait_for(std::chrono::seconds(0)), std::future_status::timeout);
    may_answer.set_value();
    EXPECT_EQ(address.get(), Found{"127.0.0.1"});
}

TEST(NameLookup, OnlyANumericAddressNeedsNoResolver) {
    const Resolver knows_nothing = [](const std::string&) { return Found{}; };
    EXPECT_EQ(look_up("127.0.0.1", knows_nothing).get(), Found{"127.0.0.1"});
    EXPECT_EQ(look_up("den.example", knows_nothing).get(), Found{});
}

}  // namespace
}  // namespace sg::net
