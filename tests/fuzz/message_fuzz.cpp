// Reads any bytes as a message, as a ticket, and as a script that disturbs a match between two clients.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>

#include "core/rng.hpp"
#include "core/versus/bout.hpp"
#include "net/codec.hpp"
#include "net/invitation.hpp"
#include "net/room_client.hpp"
#include "net/room_server.hpp"

namespace sg::net {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

void check_codec(std::string_view bytes) {
    if (const std::optional<Message> message = decode(bytes)) {
        require(decode(encode(*message)) == message);
        require(std::holds_alternative<Hello>(*message) || encode(*message) == bytes);
    }
    if (const std::optional<Ticket> ticket = decode_ticket(bytes)) require(encode_ticket(*ticket) == bytes);
    if (const std::optional<Address> address = parse_address(bytes))
        require(parse_address(address_text(*address)) == address);
    if (const auto invitation = parse_invitation("second-guess://" + std::string(bytes)))
        require(parse_invitation(invitation_text(*invitation)) == invitation);
    parse_room_code(bytes);
}

SharedRules three_gestures(const std::string& source) {
    if (source != "rules") return nullptr;
    RuleSet rules{.gestures = std::vector<Gesture>(3), .source = source};
    for (const Throw thrown : all_throws) rules.victories.push_back({counter_to(thrown), thrown});
    return std::make_shared<const RuleSet>(rules);
}

// The input chooses what happens next, and may garble or forge any message on its way.
class Table {
public:
    explicit Table(FuzzedDataProvider& input) : input_(input) {
        start(0, host_ticket("Ann", terms_of(*three_gestures("rules"), Format::BestOf3), entropy_));
        exchange();
        start(1, guest_ticket("Bo", clients_[0]->ticket().code, entropy_));
    }

    void step() {
        const int seat = input_.ConsumeBool() ? 1 : 0;
        RoomClient& client = *clients_[seat];
        switch (input_.ConsumeIntegralInRange(0, 11)) {
            case 0: client.pick(throw_at(input_.ConsumeIntegralInRange(0, 3))); break;
            case 1: client.ask_rematch(); break;
            case 2: client.leave(); break;
            case 3: pass_time(); break;
            case 4: server_.disconnect(peers_[seat], now_); break;
            case 5: client.disconnect(now_); break;
            case 6: start(seat, client.saved()); break;
            case 7:
                server_.receive(input_.ConsumeIntegralInRange<Peer>(0, last_peer_), forged(), now_);
                break;
            case 8: client.receive(forged(), now_); break;
            case 9:
                server_.connect(++last_peer_, std::to_string(input_.ConsumeIntegralInRange(0, 2)), now_);
                break;
            case 10: garble_next_ = input_.ConsumeIntegralInRange(1, 8); break;
            default: exchange();
        }
    }

    // Whatever has happened, the server ends up holding nothing.
    void finish() {
        for (int pass = 0; pass < 5; ++pass) server_.advance(now_ += time_to_find_rival);
        require(server_.room_count() == 0);
    }

private:
    void start(int seat, Ticket ticket) {
        clients_[seat].emplace(std::move(ticket), three_gestures, now_, entropy_);
        server_.connect(peers_[seat] = ++last_peer_, std::to_string(seat), now_);
        clients_[seat]->connect();
    }

    void pass_time() {
        now_ += std::chrono::seconds(input_.ConsumeIntegral<std::uint8_t>());
        if (input_.ConsumeBool()) server_.excuse_everyone();
        if (input_.ConsumeBool()) server_.advance(now_);
        for (const int seat : both_seats) clients_[seat]->advance(now_);
    }

    Bytes forged() {
        if (!seen_.empty() && input_.ConsumeBool())
            return seen_[input_.ConsumeIntegralInRange<std::size_t>(0, seen_.size() - 1)];
        return input_.ConsumeRandomLengthString(300);
    }

    Bytes carried(Bytes bytes) {
        require(decode(bytes).has_value());
        seen_.push_back(bytes);
        if (--garble_next_ == 0)
            bytes[input_.ConsumeIntegralInRange<std::size_t>(0, bytes.size() - 1)] =
                input_.ConsumeIntegral<char>();
        return bytes;
    }

    void exchange() {
        for (const int seat : both_seats) {
            if (!clients_[seat]) continue;
            RoomClient& client = *clients_[seat];
            if (const std::optional<Ticket> ticket = client.take_unsaved()) {
                require(decode_ticket(encode_ticket(*ticket)) == ticket);
                check_kept(client.saved(), *ticket);
                client.confirm_saved(*ticket);
            }
            for (const Bytes& bytes : client.take_messages())
                server_.receive(peers_[seat], carried(bytes), now_);
        }
        for (const OutgoingMessage& outgoing : server_.take_outbox())
            for (const int seat : both_seats)
                if (outgoing.to == peers_[seat]) clients_[seat]->receive(carried(outgoing.bytes), now_);
    }

    // A commitment never changes within a round, and a finished round holds the throw that was picked.
    static void check_kept(const Ticket& before, const Ticket& after) {
        if (before.turn() == after.turn()) {
            require(!before.mine || before.mine == after.mine);
            require(!before.theirs || before.theirs == after.theirs);
        } else if (before.turn().match == after.turn().match) {
            require(after.rounds.size() == before.rounds.size() + 1 && before.mine && before.theirs);
            require(after.rounds.back().player == before.mine->thrown);
        }
    }

    FuzzedDataProvider& input_;
    Rng rng_{1, Stream::Secret};
    Entropy entropy_ = [this] {
        Secret secret{};
        for (std::uint8_t& byte : secret) byte = static_cast<std::uint8_t>(rng_.below(256));
        return secret;
    };
    RoomServer server_{{.rooms = 3, .per_address = 4, .rules_bytes = 200}, entropy_};
    std::array<std::optional<RoomClient>, 2> clients_;
    std::array<Peer, 2> peers_{};
    Peer last_peer_ = 0;
    Millis now_{};
    int garble_next_ = 0;
    std::vector<Bytes> seen_;
};

}  // namespace
}  // namespace sg::net

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sg::net::check_codec({reinterpret_cast<const char*>(data), size});
    FuzzedDataProvider input(data, size);
    sg::net::Table table(input);
    for (int steps = 0; steps < 300 && input.remaining_bytes() > 0; ++steps) table.step();
    table.finish();
    return 0;
}
