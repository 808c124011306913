#include "lab/gauntlet/survey.hpp"

#include <bitset>
#include <stdexcept>
#include <utility>

namespace sg::lab {
namespace {

// Adds the statistics of one fight to a survey, round by round.
class FightRecorder {
public:
    void count_round(Survey& survey, const gauntlet::RunView& view) {
        const gauntlet::RoundReport& report = *view.last_round;
        EnemyFigures& figures = survey.enemies[view.fight.foe.enemy];
        const bool early = std::ssize(view.fight.rounds) <= EnemyFigures::early_rounds;
        (early ? figures.early_wins : figures.later_wins).add(report.throws.outcome() == Outcome::Win);
        health_lost_ += report.blow.taken + report.blow.toll - report.blow.healed;
        if (report.blow.fired) fired_.set(*report.blow.fired);
    }

    void count_end(Survey& survey, const gauntlet::RunView& view) const {
        EnemyFigures& figures = survey.enemies[view.fight.foe.enemy];
        const bool won = view.phase != gauntlet::Phase::Lost;
        figures.beaten.add(won);
        figures.health_lost.add(health_lost_);
        for (int slot = gauntlet::Content::first_special; slot < std::ssize(view.hero.skills); ++slot)
            survey.fired[view.hero.skills[slot].skill].add(fired_[slot]);
        if (!won) return;
        const int rounds = static_cast<int>(view.fight.rounds.size());
        figures.rounds.add(rounds);
        figures.within_target_length.add(EnemyFigures::target_length.contains(rounds));
    }

private:
    int health_lost_ = 0;
    std::bitset<gauntlet::Hero::most_skills> fired_;
};

void play_out(gauntlet::Run& run, GauntletPlayer player, Survey& survey) {
    const gauntlet::RunView& view = run.view();
    FightRecorder recorder;
    while (!view.over()) {
        const bool fighting = view.phase == gauntlet::Phase::Fight;
        const gauntlet::Move move = player.next_move(view);
        if (!run.play(move)) throw std::logic_error("the simulated player broke the rules");
        if (move.kind == gauntlet::Move::Kind::Throw) recorder.count_round(survey, view);
        if (fighting && view.phase != gauntlet::Phase::Fight)
            std::exchange(recorder, {}).count_end(survey, view);
    }
    const bool won = view.phase == gauntlet::Phase::Won;
    survey.wins.add(won);
    for (int act = 0; act < std::ssize(survey.acts_cleared); ++act)
        survey.acts_cleared[act].add(won || act < view.act);
    if (!won) return;
    survey.rounds.add(view.tally.wins + view.tally.losses + view.tally.ties);
    survey.stops.add(view.tally.stops);
}

}  // namespace

Survey survey_runs(const gauntlet::Content& content, const SurveyPlan& plan) {
    Survey survey;
    survey.acts_cleared.resize(content.acts.size());
    survey.enemies.resize(content.enemies.size());
    survey.fired.resize(content.skills.size());
    const VisibleContent visible(content);
    Rng seeds(plan.seed, Stream::Secret);
    for (int played = 0; played < plan.runs; ++played) {
        const gauntlet::RunSetup setup{
            .kind = gauntlet::RunKind::Seeded,
            .seed = static_cast<std::uint64_t>(seeds.below(gauntlet::RunSetup::seeds)),
            .tier = plan.tier};
        gauntlet::Run run(content, setup);
        run.play({gauntlet::Move::Kind::SetDifficulty, plan.difficulty});  // no move at full difficulty
        play_out(run, GauntletPlayer(visible, plan.style, setup.seed), survey);
        if (played > 0) continue;
        survey.first_setup = setup;
        survey.first_moves = run.moves();
    }
    return survey;
}

gauntlet::Content with_ban(gauntlet::Content content, int affix) {
    content.affixes[affix].nature = gauntlet::Nature::Curse;  // curses are never offered in a draft
    content.affixes[affix].boon = false;
    return content;
}

}  // namespace sg::lab
