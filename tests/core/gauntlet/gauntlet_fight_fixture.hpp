// A fight on the plain content, in which a test chooses each round's outcome.
#pragma once

#include <gmock/gmock.h>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {

struct GauntletFight : testing::Test {
    GauntletFight() { begin_fight(content, hero, fight); }

    void hold(const std::vector<Effect>& effects) {
        content.relics.push_back({.effects = effects});
        hero.relics.push_back(static_cast<int>(content.relics.size()) - 1);
    }
    // The player always throws paper.
    BlowReport play(Outcome outcome, Stake stake = Stake::Plain) {
        fight.track = {stake};
        const Exchange throws{Throw::Paper,
                              std::array{Throw::Rock, Throw::Scissors, Throw::Paper}[index_of(outcome)]};
        const Blow foreseen = forecast(content, hero, fight, throws);
        const BlowReport report = strike(content, hero, fight, throws);
        EXPECT_EQ(std::tie(foreseen.dealt, foreseen.taken), std::tie(report.blow.dealt, report.blow.taken));
        EXPECT_EQ(report.steps.empty() ? 0 : report.steps.back().total, report.blow.dealt);
        return report;
    }
    Blow win(Stake stake = Stake::Plain) { return play(Outcome::Win, stake).blow; }
    Blow tie(Stake stake = Stake::Plain) { return play(Outcome::Draw, stake).blow; }
    Blow lose(Stake stake = Stake::Plain) { return play(Outcome::Loss, stake).blow; }

    Content content = plain_content();
    Hero hero = new_hero(content);
    Fight fight{.foe = foe_at(content, {}, 0, 0)};
};

}  // namespace sg::gauntlet
