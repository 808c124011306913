#include "core/party/honours.hpp"

#include <algorithm>
#include <map>

#include "core/versus/verdict.hpp"

namespace sg {
namespace {

// The least that earns each honour, by HonourKind. An open book needs a hunch or a tell.
constexpr std::array least_figures{1, Verdict::sure_from, 3, 3, 3, 2, 2, 2, 1};
constexpr int widest_near_miss = 2;  // in points

class Judge {
public:
    Judge(const Evening& evening, std::span<const Guest> guests) : evening_(evening) {
        for (const Standing& standing : standings(evening, guests)) {
            guests_.push_back(standing.guest);
            weigh_habits(standing.guest);
            weigh_reign(standing.guest);
            if (standing.rank == 1) crown(standing);
        }
        for (const PartyGame& game : evening)
            for (const int seat : both_seats) weigh_game(game, seat);
    }

    std::vector<Honour> honours() const {
        std::vector<Honour> all;
        all.reserve(best_.size());
        for (const auto& [kind, honour] : best_) all.push_back(honour);
        return all;
    }

private:
    void nominate(const Honour& honour) {
        if (honour.figure < least_figures[static_cast<int>(honour.kind)]) return;
        Honour& best = best_.try_emplace(honour.kind, honour).first->second;
        const bool better = honour.kind == HonourKind::OpenBook ? honour.quirk.chance < best.quirk.chance
                                                                : honour.figure > best.figure;
        if (better) best = honour;
    }

    void crown(const Standing& standing) {
        if (const auto shared = best_.find(HonourKind::Champion); shared != best_.end())
            shared->second.guests.push_back(standing.guest);
        else
            nominate({HonourKind::Champion, {standing.guest}, standing.crowns});
    }

    // Each rule set is judged apart. A poker face has no quirk under any of them.
    void weigh_habits(const Guest& guest) {
        std::map<std::string_view, SharedRules> sets;
        for (const PartyGame& game : evening_)
            if (game.bout.rules && game.seat_of(guest.id)) sets[game.bout.rules->source] = game.bout.rules;
        std::vector<Honour> unread;
        for (const auto& [source, rules] : sets) {
            Honour honour{.kind = HonourKind::OpenBook, .guests = {guest}, .rules = rules};
            honour.turns = turns_of(evening_, guest.id, *rules);
            honour.figure = static_cast<int>(honour.turns.size());
            honour.quirk = strongest_quirk(*rules, honour.turns);
            if (honour.quirk.certainty != Certainty::None) {
                nominate(honour);
                continue;
            }
            honour.kind = HonourKind::PokerFace;
            honour.quirk = {};
            unread.push_back(honour);
        }
        if (unread.size() == sets.size())
            for (const Honour& honour : unread) nominate(honour);
    }

    void weigh_reign(const Guest& guest) {
        Honour reign{HonourKind::Reign, {guest}};
        for (const PartyGame& game : evening_) {
            const std::optional<int> seat = game.seat_of(guest.id);
            if (!seat || !game.winner) continue;
            if (game.winner == seat) {
                reign.games.push_back(game);
                reign.figure += 1;
            } else {
                nominate(std::exchange(reign, {HonourKind::Reign, {guest}}));
            }
        }
        nominate(reign);
    }

    void weigh_game(const PartyGame& game, int seat) {
        const Bout& bout = game.bout;
        const Guest* guest = find_guest(guests_, bout.seats[seat].guest);
        const Guest* rival = find_guest(guests_, bout.seats[1 - seat].guest);
        if (guest == nullptr) return;
        const auto offer = [&](HonourKind kind, std::pair<int, std::size_t> feat, std::vector<Guest> who) {
            nominate({kind, std::move(who), feat.first, {game}, seat, feat.second, bout.rules});
        };
        offer(HonourKind::HotHand, longest_run(bout, seat, Outcome::Win), {*guest});
        if (rival != nullptr)
            offer(HonourKind::MindMeld, longest_run(bout, seat, Outcome::Draw), {*guest, *rival});
        const Score score = seen_from(seat, bout.score());
        if (game.winner == 1 - seat && score.machine - score.player <= widest_near_miss)
            offer(HonourKind::NearMiss, {score.player, 0}, {*guest});
        if (game.winner != seat) return;
        offer(HonourKind::LongShot, {game.hit_among, 0}, {*guest});
        offer(HonourKind::Comeback, worst_deficit(bout, seat), {*guest});
    }

    // Returns the run's length, and its first round.
    static std::pair<int, std::size_t> longest_run(const Bout& bout, int seat, Outcome outcome) {
        std::pair<int, std::size_t> best;
        int run = 0;
        for (std::size_t at = 0; at < bout.rounds.size(); ++at) {
            run = seen_from(seat, bout.rounds[at]).outcome() == outcome ? run + 1 : 0;
            if (run > best.first) best = {run, at + 1 - static_cast<std::size_t>(run)};
        }
        return best;
    }

    // Returns the most points that the seat was behind, and the last round that it began so.
    static std::pair<int, std::size_t> worst_deficit(const Bout& bout, int seat) {
        std::pair<int, std::size_t> worst;
        Score score;
        for (std::size_t at = 0; at < bout.rounds.size(); ++at) {
            score.add(seen_from(seat, bout.rounds[at]).outcome(), bout.points_of(at));
            worst = std::max(worst, {score.machine - score.player, at + 1});
        }
        return worst;
    }

    const Evening& evening_;
    std::vector<Guest> guests_;
    std::map<HonourKind, Honour> best_;
};

}  // namespace

std::vector<Honour> honours_of(const Evening& evening, std::span<const Guest> guests) {
    return Judge(evening, guests).honours();
}

}  // namespace sg
