#include "lab/duel/showdown_survey.hpp"

#include "core/duel/duel.hpp"
#include "core/opponents/roster.hpp"

namespace sg::lab {
namespace {

class SimulatedGambler {
public:
    SimulatedGambler(Gambler style, std::uint64_t seed) : style_(style), rng_(seed, Stream::SimulatedPlayer) {
        pick_bait();
    }

    Throw choose(bool raised) {
        if (style_ == Gambler::Uniform) return uniform_throw(rng_);
        const Throw expected = bait_;
        bait_ = shifted(bait_, step_);
        if (!raised) return expected;
        pick_bait();
        return counter_to(counter_to(expected));
    }

private:
    void pick_bait() {
        if (style_ != Gambler::Baiter) return;
        bait_ = uniform_throw(rng_);
        step_ = rng_.below(3);
    }

    Gambler style_;
    Rng rng_;
    Throw bait_ = Throw::Rock;
    int step_ = 0;  // 0 repeats one throw; 1 and 2 go round the three
};

void count_showdown(ShowdownFigures& figures, int number, const Match& match) {
    for (ShowdownTally* tally : {&figures.by_match.at(number), &figures.overall}) {
        tally->matches += 1;
        tally->won += match.winner() == Side::Player ? 1 : 0;
    }
}

}  // namespace

ShowdownFigures survey_showdowns(Gambler gambler, int series, std::uint64_t seed) {
    ShowdownFigures figures;
    for (int index = 0; index < series; ++index) {
        const std::uint64_t own_seed = seed + static_cast<std::uint64_t>(index);
        Duel duel(oracle_id, Format::Showdown, own_seed);
        SimulatedGambler player(gambler, own_seed);
        for (int number = 0; number < showdowns_in_series; ++number) {
            duel.start_match(Format::Showdown);
            while (!duel.match().winner()) duel.play(player.choose(duel.match().stake > 1), {});
            count_showdown(figures, number, duel.match());
        }
    }
    return figures;
}

ShowdownFigures replay_showdowns(const std::vector<RecordedGame>& games, std::uint64_t seed) {
    ShowdownFigures figures;
    Rng rng(seed, Stream::Opponent);
    for (const RecordedGame& game : games) {
        const std::unique_ptr<Opponent> oracle = make_opponent(oracle_id);
        Match match{.format = Format::Showdown};
        int number = 0;
        for (const Exchange recorded : game) {
            const Throw chosen = oracle->choose(rng);
            match.stake = stake_set_by(*oracle, chosen, match);
            match.add(judge(recorded.player, chosen));
            oracle->observe(recorded);
            if (!match.winner()) continue;
            count_showdown(figures, number, match);
            if (++number == showdowns_in_series) break;
            match = {.format = Format::Showdown};
        }
    }
    return figures;
}

}  // namespace sg::lab
