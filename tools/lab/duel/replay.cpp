#include "lab/duel/replay.hpp"

#include <fmt/format.h>

#include <ostream>

#include "core/opponents/roster.hpp"
#include "lab/json.hpp"

namespace sg::lab {

void ReplayScore::add_game(Opponent& opponent, const RecordedGame& game, Rng& rng) {
    games += 1;
    for (int round = 0; round < std::ssize(game); ++round) {
        const Outcome outcome = judge(opponent.choose(rng), game[round].player);
        const auto count = [&](Tally& tally) {
            tally.rounds += 1;
            tally.net_wins += (outcome == Outcome::Win ? 1 : 0) - (outcome == Outcome::Loss ? 1 : 0);
        };
        count(overall);
        if (round < opening_length) count(opening);
        opponent.observe(game[round]);
    }
}

void print_replay_score(const ReplayScore& score, const std::string& subject, bool json, std::ostream& out) {
    if (json) {
        const Json report{{"opponent", subject},
                          {"games", score.games},
                          {"rounds", score.overall.rounds},
                          {"net_per_100", score.overall.per_100()},
                          {"first_20_net_per_100", score.opening.per_100()}};
        print_json(report, out);
        return;
    }
    out << fmt::format(
        "{}: net wins per 100 rounds, in replay (games: {}, rounds: {})\n"
        "  overall          {:+6.1f}\n"
        "  first {} rounds  {:+6.1f}\n"
        "Replay overstates live play, because a live person adapts.\n",
        subject, score.games, score.overall.rounds, score.overall.per_100(), ReplayScore::opening_length,
        score.opening.per_100());
}

void print_replay(const std::string& id, const std::filesystem::path& csv, std::uint64_t seed, bool json,
                  std::ostream& out) {
    ReplayScore score;
    Rng rng(seed, Stream::Opponent);
    for (const RecordedGame& game : read_recorded_games(csv)) score.add_game(*make_opponent(id), game, rng);
    print_replay_score(score, id, json, out);
}

}  // namespace sg::lab
