#include "app/trace.hpp"

namespace sg {
namespace {

std::string online_trace(const OnlineView& view) {
    if (view.stage == OnlineStage::Off) return "";
    const Score score = view.bout.score();
    std::string fields = " online=" + std::string(id_of(view.stage)) + " code=" + view.code +
                         " rounds=" + std::to_string(view.bout.rounds.size()) +
                         " score=" + std::to_string(score.player) + "-" + std::to_string(score.machine);
    if (!view.own_addresses.empty()) fields += " hosting=" + view.own_addresses.front();
    if (view.countdown) fields += " wait=" + std::string(id_of(view.countdown->wait));
    if (view.reason) fields += " reason=" + view.reason->id;
    return fields;
}

}  // namespace

std::string trace_of(Session& session) {
    const LiveDuel& duel = session.duel();
    const VaultView& vault = session.vault().view();
    std::string state =
        " opponent=" + duel.match().opponent + " difficulty=" + std::to_string(duel.match().difficulty) +
        " saved=" + std::to_string(duel.visit_rounds().size()) +
        " attempts=" + std::to_string(vault.attempts.size()) + " open=" + std::to_string(vault.open.low) +
        "-" + std::to_string(vault.open.high) + " vault=" + std::string(id_of(vault.status));
    if (const gauntlet::LiveGauntlet& run = session.gauntlet(); run.has_run())
        state += " run=" + std::string(id_of(run.view().phase)) +
                 " checksum=" + std::to_string(run.view().checksum());
    if (const std::optional<Bracket>& bracket = session.tournament().bracket()) {
        std::size_t rounds = 0;
        for (const Pairing& pairing : bracket->pairings) rounds += pairing.rounds.size();
        state += " tournament=" + std::to_string(rounds);
    }
    state += " profile=" + std::to_string(session.profiles().current().number);
    state += online_trace(session.online().view());
    return state;
}

}  // namespace sg
