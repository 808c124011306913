#include "lab/gauntlet/survey.hpp"

#include <functional>
#include <set>

namespace sg::lab {
namespace {

using gauntlet::Measure;

// Runs are played in batches, so that a million logs need not be in memory at once.
constexpr int runs_a_batch = 250;
constexpr int runs_testing_track = 100;
constexpr int runs_a_career = 5;

// Calls `take` with the order and the log of each run, in order.
void for_each_run(const gauntlet::Content& content, const SurveyPlan& plan, int testing_track,
                  const std::function<void(const RunOrder&, const PlayedRun&)>& take) {
    Rng seeds(plan.seed, Stream::Secret);
    for (int played = 0; played < plan.runs;) {
        std::vector<RunOrder> orders;
        for (; played < plan.runs && std::ssize(orders) < runs_a_batch; ++played)
            orders.push_back({{.kind = gauntlet::RunKind::Seeded,
                               .seed = static_cast<std::uint64_t>(seeds.below(gauntlet::RunSetup::seeds)),
                               .tier = plan.tier,
                               .glove = plan.glove},
                              plan.style,
                              plan.difficulty,
                              played < testing_track});
        const std::vector<PlayedRun> runs = play_runs(content, orders);
        for (std::size_t index = 0; index < runs.size(); ++index) take(orders[index], runs[index]);
    }
}

void count_fight(Survey& survey, const PlayedFight& fight) {
    EnemyFigures& figures = survey.enemies[fight.enemy];
    const int rounds = static_cast<int>(fight.rounds.size());
    for (int round = 0; round < rounds; ++round)
        (round < EnemyFigures::early_rounds ? figures.early_wins : figures.later_wins)
            .add(fight.rounds[round] == Outcome::Win);
    figures.beaten.add(fight.won);
    figures.health_lost.add(fight.health_lost);
    for (const int skill : fight.specials)
        survey.fired[skill].add(std::ranges::count(fight.fired, skill) > 0);
    if (!fight.won) return;
    figures.rounds.add(rounds);
    figures.within_target_length.add(EnemyFigures::target_length.contains(rounds));
}

void count_choices(Survey& survey, const PlayedRun& run) {
    for (const SureRound& round : run.sure_rounds) {
        survey.declined.add(round.declined);
        survey.declined_by_stake[static_cast<int>(round.stake)].add(round.declined);
        survey.close.add(round.close);
    }
    for (const bool decided : run.track_decided) survey.track_decides.add(decided);
    for (std::size_t stop = 0; stop < survey.visits.size(); ++stop)
        survey.visits[stop].add(
            static_cast<int>(std::ranges::count(run.stops, static_cast<gauntlet::Stop>(stop))));
}

void count_run(Survey& survey, const PlayedRun& run) {
    const gauntlet::RunTally& tally = run.end.tally;
    for (const PlayedFight& fight : run.fights) count_fight(survey, fight);
    count_choices(survey, run);
    survey.wins.add(run.won());
    survey.right_calls.add(tally[Measure::RightCalls]);
    survey.wrong_calls.add(tally[Measure::WrongCalls]);
    survey.changes.add(tally[Measure::Changes]);
    for (int act = 0; act < std::ssize(survey.acts_cleared); ++act)
        survey.acts_cleared[act].add(run.won() || act < run.end.act);
    if (!run.won()) return;
    survey.rounds.add(tally[Measure::Wins] + tally[Measure::Losses] + tally[Measure::Ties]);
    survey.stops.add(tally[Measure::Stops]);
}

// A kind of content, as a letter, and an index.
using Sights = std::set<std::pair<char, int>>;

Sights sights_of(const PlayedRun& run) {
    Sights sights;
    for (const PlayedFight& fight : run.fights) sights.emplace('f', fight.enemy);
    for (const int event : run.end.events_met) sights.emplace('e', event);
    for (const int relic : run.end.relics_offered) sights.emplace('r', relic);
    return sights;
}

}  // namespace

Survey survey_runs(const gauntlet::Content& content, const SurveyPlan& plan) {
    Survey survey;
    survey.acts_cleared.resize(content.acts.size());
    survey.enemies.resize(content.enemies.size());
    survey.fired.resize(content.skills.size());
    Sights seen;
    for_each_run(content, plan, plan.tests_track ? runs_testing_track : 0,
                 [&](const RunOrder&, const PlayedRun& run) {
                     count_run(survey, run);
                     if (survey.wins.count == 1) survey.first = run;
                     if (survey.wins.count % runs_a_career != 0) {
                         seen.merge(sights_of(run));
                         return;
                     }
                     for (const auto& sight : sights_of(run))
                         survey.new_in_fifth_run.add(!seen.contains(sight));
                     seen.clear();
                 });
    return survey;
}

// A relic is offered at most once in a run. So a run that is played freely already stands for "always" or for
// "never", and for both if the relic is not offered. Only the other choice must be played.
std::vector<RelicFigures> survey_relics(const gauntlet::Content& content, const SurveyPlan& plan) {
    std::vector<RelicFigures> relics(content.relics.size());
    for_each_run(content, plan, 0, [&](const RunOrder& order, const PlayedRun& run) {
        const std::vector<int>& offered = run.end.relics_offered;
        std::vector<RunOrder> others(offered.size(), order);
        for (std::size_t index = 0; index < offered.size(); ++index) {
            PlayStyle& style = others[index].style;
            (run.end.hero.holds(offered[index]) ? style.never : style.always) = offered[index];
        }
        const std::vector<PlayedRun> replayed = play_runs(content, others);
        for (int relic = 0; relic < std::ssize(relics); ++relic) {
            const auto index = std::ranges::find(offered, relic) - offered.begin();
            const bool met = index < std::ssize(offered);
            const bool taken = run.end.hero.holds(relic);
            const bool other_won = met ? replayed[index].won() : run.won();
            relics[relic].always.add(taken ? run.won() : other_won);
            relics[relic].never.add(taken ? other_won : run.won());
            if (met) relics[relic].taken.add(taken);
        }
    });
    return relics;
}

gauntlet::Content with_ban(gauntlet::Content content, int affix) {
    content.affixes[affix].nature = gauntlet::Nature::Curse;  // curses are never offered in a draft
    content.affixes[affix].boon = false;
    return content;
}

}  // namespace sg::lab
