#include "lab/arena/arena.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "lab/arena/external_bot.hpp"

namespace sg::lab {
namespace {

// The seed depends on the two names, so that other entrants do not change a pairing's result.
// It fits a signed 32-bit integer, and its lowest bit differs between the two sides.
std::uint64_t side_seed(std::uint64_t seed, const std::string& id, const std::string& rival, int match) {
    std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
    for (const unsigned char byte : fmt::format("{}\n{}\n{}\n{}\n", seed, match, id, rival))
        hash = (hash ^ byte) * 0x100000001b3;
    return (hash >> 34U) * 2 + (id < rival ? 0 : 1);
}

// An entrant's running bot and its results. An external bot keeps its process between matches.
class Contestant {
public:
    explicit Contestant(const Entrant& entrant) : entrant_(entrant), standing_{entrant.id, entrant.group} {}

    const Entrant& entrant() const { return entrant_; }
    Standing& standing() { return standing_; }
    bool out() const { return !standing_.forfeit.empty(); }

    void begin(const ArenaRules& rules, const Contestant& rival, int match) {
        const std::uint64_t seed = side_seed(rules.seed, entrant_.id, rival.entrant_.id, match);
        if (entrant_.make) {
            opponent_ = entrant_.make();
            rng_ = Rng(seed, Stream::Opponent);
            return;
        }
        if (!external_) external_ = std::make_unique<ExternalBot>(entrant_.command, rules.timeout_seconds);
        external_->begin(seed);
    }

    // Empty if the bot forfeits.
    std::optional<Throw> next_throw() {
        try {
            return external_ ? external_->next_throw() : opponent_->choose(rng_);
        } catch (const Forfeit& forfeit) {
            standing_.forfeit = forfeit.what();
            external_.reset();
            return std::nullopt;
        }
    }

    void saw(Throw theirs, Throw mine) {
        if (external_)
            external_->saw(theirs);
        else
            opponent_->observe({theirs, mine});
    }

    void end_match() { opponent_.reset(); }
    void leave() {
        if (external_) external_->ask_to_exit();
    }

private:
    const Entrant& entrant_;
    Standing standing_;
    std::unique_ptr<Opponent> opponent_;
    Rng rng_{0, Stream::Opponent};
    std::unique_ptr<ExternalBot> external_;
};

// The net wins of `home`, or nothing after a forfeit.
std::optional<int> play_arena_match(Contestant& home, Contestant& away, const ArenaRules& rules, int match,
                                    std::ostream& progress) {
    home.begin(rules, away, match);
    away.begin(rules, home, match);
    int net = 0;
    for (int round = 1; round <= rules.rounds; ++round) {
        const std::optional<Throw> ours = home.next_throw();
        const std::optional<Throw> theirs = away.next_throw();
        for (const auto& [contestant, rival] : {std::pair(&home, &away), std::pair(&away, &home)})
            if (contestant->out())
                progress << fmt::format("'{}' forfeits in round {} against '{}': it {}\n",
                                        contestant->entrant().id, round, rival->entrant().id,
                                        contestant->standing().forfeit);
        if (!ours || !theirs) return std::nullopt;
        if (*ours != *theirs) net += judge(*ours, *theirs) == Outcome::Win ? 1 : -1;
        home.saw(*theirs, *ours);
        away.saw(*ours, *theirs);
    }
    home.end_match();
    away.end_match();
    return net;
}

void play_pairing(Contestant& home, Contestant& away, const ArenaRules& rules, std::ostream& progress) {
    if (home.out() || away.out()) return;
    std::vector<int> nets;
    for (int match = 0; match < rules.matches; ++match) {
        const std::optional<int> net = play_arena_match(home, away, rules, match, progress);
        if (!net) return;
        nets.push_back(*net);
    }
    if (away.entrant().in_field) home.standing().pairings.push_back(pairing_of(away.entrant().id, nets));
    for (int& net : nets) net = -net;
    if (home.entrant().in_field) away.standing().pairings.push_back(pairing_of(home.entrant().id, nets));
}

std::vector<std::pair<Contestant*, Contestant*>> arena_schedule(std::vector<Contestant>& contestants) {
    const auto meets = [](const Contestant& one, const Contestant& other) {
        return one.entrant().ranked && other.entrant().in_field;
    };
    std::vector<std::pair<Contestant*, Contestant*>> schedule;
    // External bots are last in the list. Play them first, so that a broken one is reported at once.
    for (auto home = contestants.rbegin(); home != contestants.rend(); ++home)
        for (auto away = contestants.begin(); &*away != &*home; ++away)
            if (meets(*home, *away) || meets(*away, *home)) schedule.emplace_back(&*home, &*away);
    return schedule;
}

std::vector<Standing> ranked_standings(std::vector<Contestant>& contestants) {
    std::vector<Standing> standings;
    for (Contestant& contestant : contestants)
        if (contestant.entrant().ranked) standings.push_back(contestant.standing());
    for (Contestant& contestant : contestants) {
        if (!contestant.out()) continue;
        for (Standing& standing : standings)
            std::erase_if(standing.pairings, [&](const Pairing& pairing) {
                return pairing.rival == contestant.entrant().id || standing.id == contestant.entrant().id;
            });
    }
    std::ranges::sort(standings, {}, [](const Standing& standing) {
        const bool unscored = standing.pairings.empty();
        return std::tuple(!standing.forfeit.empty(), unscored, unscored ? 0 : -standing.aggregate(),
                          standing.id);
    });
    return standings;
}

}  // namespace

double Standing::mean_return() const {
    double total = 0;
    for (const Pairing& pairing : pairings) total += pairing.mean;
    return total / static_cast<double>(pairings.size());
}

const Pairing& Standing::worst() const {
    return *std::ranges::min_element(pairings, {}, &Pairing::mean);
}

double Standing::exploitability() const {
    return std::max(0.0, -worst().mean);
}

Pairing pairing_of(std::string rival, std::span<const int> net_wins) {
    const auto matches = static_cast<double>(net_wins.size());
    Pairing pairing{std::move(rival), std::accumulate(net_wins.begin(), net_wins.end(), 0.0) / matches};
    double squares = 0;
    for (const int net : net_wins) squares += (net - pairing.mean) * (net - pairing.mean);
    if (matches > 1) pairing.standard_error = std::sqrt(squares / (matches - 1) / matches);
    return pairing;
}

std::vector<Standing> run_arena(const std::vector<Entrant>& entrants, const ArenaRules& rules,
                                std::ostream& progress) {
    constexpr std::size_t reports = 20;
    std::vector<Contestant> contestants(entrants.begin(), entrants.end());
    const auto schedule = arena_schedule(contestants);
    progress << fmt::format("Bots: {}, pairings: {}, matches each: {}, rounds a match: {}\n",
                            contestants.size(), schedule.size(), rules.matches, rules.rounds);
    for (std::size_t done = 1; const auto& [home, away] : schedule) {
        play_pairing(*home, *away, rules, progress);
        if (done * reports / schedule.size() != (done - 1) * reports / schedule.size())
            progress << fmt::format("{:3}%  pairing {} of {}\n", 100 * done / schedule.size(), done,
                                    schedule.size());
        ++done;
    }
    for (Contestant& contestant : contestants) contestant.leave();
    return ranked_standings(contestants);
}

}  // namespace sg::lab
