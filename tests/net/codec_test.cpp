// Messages as bytes, commitments, and what players type.
#include <gtest/gtest.h>

#include <set>

#include "net/fake_network.hpp"
#include "net/invitation.hpp"

namespace sg::net {
namespace {

using namespace std::string_literals;

std::vector<Message> one_of_each_message() {
    const Player ann{"Ann 安", {1, 2}};
    const Opening paper{Throw::Paper, {3}};
    return {Hello{},
            Open{ann, {4}, classic_terms()},
            Join{ann, {5}, "AB23"},
            Rejoin{{6}, "AB23"},
            Commit{{1, 70000}, {7}},
            Reveal{{2, 3}, paper},
            Rematch{9},
            Leave{},
            Opened{"ZZ99"},
            Joined{classic_terms()},
            RoomState{Pairing{2, {ann, ann}}, 4, paper, Digest{8}, Forfeit{true, ForfeitReason::Foul}, true,
                      true, 500},
            Closed{DisconnectReason::Idle},
            Ping{60000, 20},
            Pong{}};
}

TEST(Codec, EveryKindOfMessageComesBackAsItWent) {
    ASSERT_EQ(one_of_each_message().size(), std::variant_size_v<Message>);
    for (const Message& message : one_of_each_message()) EXPECT_TRUE(decode(encode(message)) == message);
}

TEST(Codec, AMessageCutShortOrRunningOnIsRefused) {
    for (const Message& message : one_of_each_message()) {
        const Bytes bytes = encode(message);
        for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(decode(bytes.substr(0, size)));
        EXPECT_EQ(decode(bytes + 'x').has_value(), std::holds_alternative<Hello>(message));
    }
    EXPECT_FALSE(decode("\x0E"));
}

TEST(Codec, HelloHasTheBytesThatEveryVersionExpects) {
    EXPECT_EQ(encode(Hello{258, "9.1"}), "\0\1\2\0\0\0\3"s + "9.1");
    EXPECT_FALSE(decode("\0\0\1\xFF\xFF\xFF\xFF"s));
    EXPECT_FALSE(decode(encode(Hello{1, "\x1B[2J"})));
}

TEST(Codec, TermsMustGiveEachPairOneWinnerAndFitTheLimit) {
    const auto travels = [](std::vector<std::uint16_t> beats, std::size_t size = 1) {
        return decode(encode(Joined{{Format::BestOf3, std::move(beats), std::string(size, '#')}}))
            .has_value();
    };
    EXPECT_TRUE(travels({4, 1, 2}, longest_rules));
    EXPECT_TRUE(travels({6, 4, 0}));
    EXPECT_FALSE(travels({4, 1, 2}, longest_rules + 1));
    EXPECT_FALSE(travels({6, 1, 2}));
    EXPECT_FALSE(travels({0, 1, 2}));
    EXPECT_FALSE(travels({5, 1, 2}));
    EXPECT_FALSE(travels({12, 1, 2}));
    EXPECT_FALSE(travels({2, 0}));
}

TEST(Codec, TheLargestOpenFitsInAMessage) {
    Terms terms{.rules = std::string(longest_rules, '#')};
    terms.beats.resize(RuleSet::most_gestures);
    for (unsigned place = 0; place < terms.beats.size(); ++place)
        terms.beats[place] = static_cast<std::uint16_t>((1U << place) - 1);
    EXPECT_TRUE(decode(encode(Open{{std::string(longest_name, 'A')}, {}, terms})));
}

TEST(Codec, ANameThatCouldSpoilAScreenIsRefused) {
    const auto travels = [](const std::string& name) {
        return decode(encode(Join{{name}, {}, "AB23"})).has_value();
    };
    EXPECT_TRUE(travels("%s {0}'\"##"));
    for (const std::string& name :
         {"a\nb"s, "a\0b"s, "\xC0\x80"s, "\xE5\xAE"s, "\xED\xA0\x80"s, std::string{'\xE2', '\x80', '\xAE'},
          std::string{'\xE2', '\x80', '\x8B'}, std::string(longest_name + 1, 'A')})
        EXPECT_FALSE(travels(name)) << name;
}

TEST(Codec, ATicketWithAMisjudgedRoundIsRefused) {
    Ticket ticket{.seated = true, .code = "AB23", .terms = classic_terms()};
    ticket.rounds = {judged(ticket.terms, Throw::Rock, Throw::Paper)};
    EXPECT_TRUE(decode_ticket(encode_ticket(ticket)) == ticket);
    ticket.rounds = {{Throw::Rock, Throw::Paper, Outcome::Win}};
    EXPECT_FALSE(decode_ticket(encode_ticket(ticket)));
}

TEST(Commitment, IsBoundToTheMatchTheRoundTheSeatTheThrowAndTheNonce) {
    const Digest match = match_id(classic_terms(), {});
    const Opening rock{Throw::Rock, {1}};
    const std::set digests{
        commitment(match, 0, 0, rock),
        commitment(match_id(classic_terms(), {.match = 2}), 0, 0, rock),
        commitment(match_id(classic_terms("other"), {}), 0, 0, rock),
        commitment(match_id(classic_terms(), {1, {Player{"", {1}}, Player{}}}), 0, 0, rock),
        commitment(match, 1, 0, rock),
        commitment(match, 0, 1, rock),
        commitment(match, 0, 0, {Throw::Paper, {1}}),
        commitment(match, 0, 0, {Throw::Rock, {2}})};
    EXPECT_EQ(digests.size(), 8U);
    EXPECT_NE(system_entropy(), system_entropy());
}

TEST(TypedWords, CodesAndAddressesReadTheSameInAnyCaseAndSpacing) {
    EXPECT_EQ(parse_room_code(" ab 23\n"), "AB23");
    for (const char* bad : {"", "AB2", "AB234", "AB10"}) EXPECT_FALSE(parse_room_code(bad)) << bad;
    EXPECT_TRUE(parse_address(" Den.Example ") == (Address{"den.example", default_port}));
    EXPECT_TRUE(parse_address("127.0.0.1 : 65535") == (Address{"127.0.0.1", 65535}));
    for (const char* bad : {"", ":1", "a:", "a:0", "a:65536", "a:-1", "a:1:2", "a/b", "a..b", ".", "a b"})
        EXPECT_FALSE(parse_address(bad)) << bad;
}

TEST(TypedWords, ANumericAddressHasOneMeaningOrIsRefused) {
    for (const char* bad :
         {"127.0.0.010", "127001", "127.1", "127.0.0.256", "0x7f.0.0.1", "0x7f000001", "127.0.0.1.",
          "127.0.0.1 0", "127,0,0,1", "1.2.3.4.5", "[::1", "[::1]x", "::1%lo", "::1:24747", "[a]:1"})
        EXPECT_FALSE(parse_address(bad)) << bad;
    for (const auto& [typed, shown] : {std::pair{"::1", "[::1]"},
                                       {"[0:0::1]:24747", "[::1]"},
                                       {"[2001:DB8::1]:9", "[2001:db8::1]:9"},
                                       {"::ffff:127.0.0.1", "127.0.0.1"},
                                       {"1.example:443", "1.example:443"}})
        EXPECT_EQ(address_text(parse_address(typed).value()), shown);
}

TEST(Invitations, AreFoundInAMessageAndRefusedIfCutShort) {
    const std::string key = "000000000000003f" + std::string(48, 'a');
    const Invitation invitation{{"::1", 9}, "AB23", key};
    const std::string text = invitation_text(invitation);
    EXPECT_EQ(text, "second-guess://[::1]:9/AB23/" + key);
    EXPECT_TRUE(parse_invitation("Play? <" + text + ">\n") == invitation);
    EXPECT_TRUE(parse_invitation("second-guess://den.example:443/ab23") ==
                (Invitation{{"den.example", 443}, "AB23", ServerKey(verified_name)}));
    // Cut at the code, it asks for a verified name, which no self-made key can pass for.
    for (std::size_t size = 0; size < text.size(); ++size)
        EXPECT_EQ(parse_invitation(text.substr(0, size)).has_value(), size == text.size() - key.size() - 1)
            << size;
    EXPECT_EQ(short_check(key), "BCAA-AAAA-AAAA");
    EXPECT_EQ(short_check(ServerKey(verified_name)), "");
}

}  // namespace
}  // namespace sg::net
