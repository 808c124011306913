#include "app/trace.hpp"

#include <algorithm>

namespace sg {
namespace {

std::string law_trace(const VaultView& view) {
    // A combined law's id, such as "trips=2 flight=10", holds the characters that separate fields.
    std::string law = id_of(view.terms.law);
    std::ranges::replace(law, ' ', ',');
    std::ranges::replace(law, '=', ':');
    std::string fields = " law=" + law + " purpose=" + std::string(id_of(view.terms.purpose)) +
                         " par=" + std::to_string(view.par);
    if (!view.terms.heist_safe.empty()) fields += " heist_safe=" + view.terms.heist_safe;
    if (view.trips_left) fields += " trips_left=" + std::to_string(*view.trips_left);
    if (view.coins_left) fields += " coins_left=" + std::to_string(*view.coins_left);
    if (view.pending_guess) fields += " pending=" + std::to_string(*view.pending_guess);
    return fields;
}

std::string online_trace(const OnlineView& view) {
    if (view.stage == OnlineStage::Off) return "";
    const Score score = view.bout.score();
    std::string fields = " online=" + std::string(id_of(view.stage)) + " code=" + view.code +
                         " rounds=" + std::to_string(view.bout.rounds.size()) +
                         " score=" + std::to_string(score.player) + "-" + std::to_string(score.machine);
    if (!view.own_addresses.empty()) fields += " hosting=" + view.own_addresses.front();
    if (!view.check.empty()) fields += " check=" + view.check;
    if (!view.invitations.empty()) fields += " invitation=" + view.invitations.front();
    if (view.countdown) fields += " wait=" + std::string(id_of(view.countdown->wait));
    if (view.reason) fields += " reason=" + view.reason->id;
    return fields;
}

std::string run_trace(const gauntlet::RunView& view) {
    std::size_t affixes = 0;
    for (const gauntlet::HeldSkill& held : view.hero.skills) affixes += held.affixes.size();
    return " run=" + std::string(id_of(view.phase)) + " checksum=" + std::to_string(view.checksum()) +
           " act=" + std::to_string(view.act + 1) + " floor=" + std::to_string(gauntlet::floor_shown(view)) +
           " health=" + std::to_string(view.hero.health) + " level=" + std::to_string(view.hero.level) +
           " affixes=" + std::to_string(affixes);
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
    if (session.vault().in_play()) state += law_trace(vault);
    if (session.gauntlet().has_run()) state += run_trace(session.gauntlet().view());
    if (const std::optional<Bracket>& bracket = session.tournament().bracket()) {
        std::size_t rounds = 0;
        for (const Pairing& pairing : bracket->pairings) rounds += pairing.rounds.size();
        state += " tournament=" + std::to_string(rounds);
    }
    state += " profile=" + std::to_string(session.profiles().current().number);
    state += online_trace(session.online().view());
    return state;
}

std::string trace_of(const TouchScreen& touch, float pixel_ratio) {
    const auto pair = [scale = touch.unit() / pixel_ratio](Vec2 point) {
        return std::to_string(rounded(point.x * scale)) + "," + std::to_string(rounded(point.y * scale));
    };
    const Rect area = touch.layout().stage;
    std::string line = "touch=on stage=" + pair({area.x, area.y}) + "," + pair({area.w, area.h});
    for (const DeckKey& key : touch.layout().keys) line += " " + key.id() + "=" + pair(key.area.centre());
    return line;
}

}  // namespace sg
