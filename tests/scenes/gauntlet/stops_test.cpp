// The screens between Gauntlet's fights.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "scenes/gauntlet/offer_card.hpp"
#include "scenes/vault/law_look.hpp"
#include "support/run_walk.hpp"

namespace sg::gauntlet {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Stops : public testing::Test {
protected:
    explicit Stops(const std::string& language = "en")
        : cabinet({.place = route::Title{}, .language = language}) {}

    const RunView& view() { return cabinet.session.gauntlet().view(); }
    const Content& content() { return cabinet.session.gauntlet().content(); }
    std::string shown() { return cabinet.look().words(); }
    Words words() { return {cabinet.text, content()}; }
    void reopen(float seconds = 1) {
        cabinet.director.go(route::Gauntlet{});
        cabinet.wait(seconds);
    }
    void arrive(const RunGoal& goal, float seconds = 1) {
        cabinet.director.go(route::Title{});
        start_run_at(cabinet.session, goal);
        reopen(seconds);
    }
    void make(const Move& move) {
        ASSERT_TRUE(cabinet.session.gauntlet().play(move));
        cabinet.wait(0.1F);
    }
    void press(std::initializer_list<Button> buttons, float seconds = 1) {
        cabinet.tap(buttons);
        cabinet.wait(seconds);
    }
    void click(Vec2 at) { cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, at}); }

    Cabinet cabinet;
    Rng cosmetic{1, Stream::Cosmetic};
    Seating seating;
    CameraFeed feed{cabinet.camera};
    Context context{cabinet.text,  cabinet.session.settings(),
                    cabinet.audio, cabinet.haptics,
                    cabinet.input, cabinet.director,
                    cosmetic,      seating,
                    feed,          {}};
};

TEST_F(Stops, MashingChoosesNothingOnAnyScreenUntilItStops) {
    const std::vector<RunGoal> screens{in_phase(Phase::Map),        in_phase(Phase::Fight),
                                       at_offer(Occasion::LevelUp), at_offer(Occasion::Shop),
                                       in_phase(Phase::Event),      at_safe(0, VaultStatus::Won)};
    for (const RunGoal& screen : screens) {
        for (const bool by_mouse : {false, true}) {
            arrive(screen, 0);
            const std::uint64_t before = view().checksum();
            for (int mash = 0; mash < 8; ++mash) {
                by_mouse ? click({1000, mash % 2 == 0 ? 620.0F : 300.0F}) : cabinet.tap(Key::Enter);
                cabinet.wait(0.3F);
            }
            EXPECT_EQ(view().checksum(), before) << cabinet.scene();
        }
    }
    cabinet.wait(0.3F);
    press({Button::South});
    EXPECT_EQ(cabinet.scene(), "map");
}

TEST_F(Stops, MashingThroughAKnockoutTakesNoCard) {
    arrive([](const RunView& run) { return run.phase == Phase::Fight && run.fight.foe.health == 1; });
    for (Rng rng(1, Stream::Map); view().phase == Phase::Fight;)
        press({std::array{Button::West, Button::North, Button::East}[rng.below(3)]}, 0.1F);
    const std::uint64_t won = view().checksum();
    for (int mash = 0; mash < 30; ++mash) press({Button::South}, 0.15F);
    EXPECT_EQ(cabinet.scene(), "offer");
    EXPECT_EQ(view().checksum(), won);
}

TEST_F(Stops, MashingThroughOneDraftTakesNoCardOfTheNext) {
    arrive([](const RunView& run) { return run.phase == Phase::Offer && !run.owed.empty(); });
    for (int mash = 0; mash < 12; ++mash) press({Button::South}, 0.15F);
    EXPECT_EQ(view().phase, Phase::Offer);
    EXPECT_THAT(view().owed, IsEmpty());
}

TEST_F(Stops, MovingTheFocusLetsAQuickPlayerChooseAtOnce) {
    arrive(at_offer(Occasion::LevelUp), 0);
    const Hero wanted = after_taking(content(), view().hero, view().offer.cards.at(1));
    press({Button::Right, Button::South});
    EXPECT_EQ(view().hero, wanted);
}

TEST_F(Stops, ADraftShowsThePayAndAMouseRerollsAndSkips) {
    arrive(at_offer(Occasion::LevelUp));
    const Hero before = view().hero;
    EXPECT_THAT(shown(), HasSubstr(signed_text(view().last_turn->coins) + " coins " +
                                   signed_text(view().last_turn->recovered) + " health"));
    click({800, 620});
    cabinet.wait(1);
    EXPECT_EQ(view().hero.rerolls, before.rerolls - 1);
    click({1100, 620});
    cabinet.wait(1);
    EXPECT_EQ(view().hero.coins, before.coins + content().balance.skip_coins);
    EXPECT_EQ(cabinet.scene(), "map");
}

TEST_F(Stops, ACardListsOnlyTheFiguresThatItChanges) {
    arrive(in_phase(Phase::Map));
    const RunContext run(context, cabinet.session.gauntlet(), view());
    const auto changes =
        face_of(run, view().hero, {Card::Kind::Affix, 0, index_named(content().affixes, "crit").value()})
            .changes;
    ASSERT_EQ(changes.size(), 1U);
    EXPECT_EQ(changes[0].label, words().stat_name(Stat::Crit));
    EXPECT_FALSE(changes[0].worse);
}

TEST_F(Stops, ACardsFiguresCountTheRelics) {
    arrive(in_phase(Phase::Map));
    const RunContext run(context, cabinet.session.gauntlet(), view());
    const Hero hero = after_taking(content(), view().hero,
                                   {Card::Kind::Relic, 0, index_named(content().relics, "battery").value()});
    const Card haste{Card::Kind::Affix, Content::first_special,
                     index_named(content().affixes, "cooldown").value()};
    const auto [label, before, after, worse] = face_of(run, hero, haste).changes.at(0);
    EXPECT_EQ(before + " to " + after, "7 to 5");
}

TEST_F(Stops, ARelicCardSaysWhetherItsBuildIsBegun) {
    arrive(in_phase(Phase::Map));
    const RunContext run(context, cabinet.session.gauntlet(), view());
    const Card card{Card::Kind::Relic, 0, index_named(content().relics, "slow_burn").value()};
    EXPECT_EQ(face_of(run, view().hero, card).subtitle, "Begins: Long con");
    EXPECT_EQ(face_of(run, after_taking(content(), view().hero, card), card).subtitle,
              "Your build: Long con");
}

TEST_F(Stops, AShopSaysWhatIsShortAndASecondPressBuysNothingElse) {
    arrive(at_offer(Occasion::Shop));
    const int price = view().offer.cards.at(0).price;
    make({Move::Kind::SetCoins, price - 2});
    press({Button::South});
    EXPECT_THAT(shown(), HasSubstr("You need 2 more coins"));
    make({Move::Kind::SetCoins, 999});
    press({Button::South});
    press({Button::South});
    EXPECT_EQ(view().hero.coins, 999 - price);
    EXPECT_THAT(shown(), HasSubstr("SOLD"));
    cabinet.click_on("offer.leave");
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "map");
}

TEST_F(Stops, AnEventExplainsTheAffixOfTheChoiceInFocus) {
    const int tattooist = index_named(content().events, "tattooist").value();
    arrive([=](const RunView& run) { return run.phase == Phase::Event && run.event.event == tattooist; });
    const auto about = [&](int choice) {
        return words().describe({content().events[tattooist].choices[choice].prizes[0].affix.value()});
    };
    EXPECT_THAT(shown(), testing::AllOf(HasSubstr(about(0)), Not(HasSubstr(about(1)))));
    press({Button::Right});
    EXPECT_THAT(shown(), HasSubstr(about(1)));
}

TEST_F(Stops, AnEventHidesItsCaseUntilTheChoiceIsMade) {
    const int doors = index_named(content().events, "three_doors").value();
    const auto at_doors = [=](const RunView& run) {
        return run.phase == Phase::Event && run.event.event == doors;
    };
    arrive(at_doors);
    EXPECT_THAT(shown(), Not(HasSubstr("A choice of")));
    EXPECT_THAT(shown(),
                HasSubstr(signed_text(content().events[doors].choices[2].prizes[0].coins) + " coins"));
    cabinet.click_on("event.three_doors.choice_2");
    cabinet.wait(1);
    ASSERT_EQ(view().event.chosen, 1);
    const bool won = !view().owed.empty();
    EXPECT_THAT(shown(), HasSubstr(won ? "A choice of" : "Empty-handed"));
    cabinet.click_on("offer.leave");
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), won ? "offer" : "map");
}

TEST_F(Stops, AnOpenDoorShowsTheNextOnesTermsAndWhetherItIsCertain) {
    for (const int chamber : {0, 1}) {
        arrive(at_safe(chamber, VaultStatus::Won));
        const HeistSafe next = view().vault.doors[chamber + 1];
        const std::string offered = shown();
        EXPECT_THAT(offered, HasSubstr(cabinet.text(next.spare < 0 ? "chamber.gamble" : "chamber.certain")));
        cabinet.click_on("chamber.deeper");
        cabinet.wait(1);
        ASSERT_EQ(view().vault.chamber, chamber + 1);
        EXPECT_THAT(offered,
                    HasSubstr(cost_text(cabinet.text, next.law, view().vault.safe.terms.attempts_allowed())));
    }
}

TEST_F(Stops, BankingPaysThePotAndAShutDoorPaysNothing) {
    for (const VaultStatus status : {VaultStatus::Won, VaultStatus::Lost}) {
        arrive(at_safe(1, status));
        const int coins = view().hero.coins;
        const bool won = status == VaultStatus::Won;
        EXPECT_THAT(shown(), HasSubstr(won ? "In the pot" : "Lost"));
        press({Button::South});
        EXPECT_EQ(view().hero.coins - coins, won ? content().balance.vault_coins : 0);
        EXPECT_EQ(cabinet.scene(), won ? "offer" : "map");
    }
}

TEST_F(Stops, ARefusedGuessCostsNothing) {
    arrive(at_safe(0, VaultStatus::Playing));
    cabinet.send(TextTyped{"999"});
    cabinet.tap(Key::Enter);
    cabinet.wait(0.5F);
    EXPECT_THAT(shown(), HasSubstr(cabinet.text("vault.no_cost")));
    EXPECT_THAT(view().vault.safe.attempts, IsEmpty());
}

TEST_F(Stops, TheMapNamesTheBossAndOnlyTheHabitsThatWereMet) {
    arrive(in_phase(Phase::Map));
    const int enemy = view().map[0][0].enemy;
    EXPECT_THAT(shown(), HasSubstr(words().enemy_name(view().boss())));
    EXPECT_THAT(shown(), HasSubstr(words().effects(content().enemies[view().boss()].forms[0].effects)));
    for (const int habit : content().enemies[enemy].forms[0].family)
        EXPECT_THAT(shown(), Not(HasSubstr(words().habit(habit))));
    const std::uint64_t seed = view().setup.seed;
    make({Move::Kind::Go, 0});
    for (Rng rng(1, Stream::Map); view().phase == Phase::Fight; cabinet.session.settle())
        cabinet.session.gauntlet().play(whimsical_move(view(), rng));
    const int met = view().last_turn->revealed.value();
    make({Move::Kind::GiveUp});
    cabinet.session.gauntlet().start_seeded(0, seed);
    reopen();
    EXPECT_THAT(shown(), HasSubstr(words().habit(met)));
}

TEST_F(Stops, TheBuildExplainsARelicOnFocus) {
    arrive(in_phase(Phase::Map));
    make({Move::Kind::AddRelic, 0});
    press({Button::RightShoulder, Button::Left});
    EXPECT_THAT(shown(), HasSubstr(words().effects(content().relics[0].effects)));
}

class StopLayout : public Stops, public testing::WithParamInterface<std::string> {
protected:
    StopLayout() : Stops(GetParam()) {}

    void expect_whole(const std::string& what) { EXPECT_THAT(cabinet.faults(), IsEmpty()) << what; }
    std::vector<Card> every_card() {
        std::vector<Card> cards{
            {Card::Kind::Heal, 0, 0, 30}, {Card::Kind::Upgrade, 3}, {Card::Kind::Study, 0, view().boss()}};
        for (int entry = 0; entry < std::ssize(content().relics); ++entry)
            cards.push_back({Card::Kind::Relic, 0, entry});
        for (int entry = Content::first_special; entry < std::ssize(content().skills); ++entry)
            cards.push_back({Card::Kind::Special, 4, entry});
        for (int entry = 0; entry < std::ssize(content().affixes); ++entry) {
            const Affix& affix = content().affixes[entry];
            const int slot = affix.fits == Fit::Special ? 3 : 2;
            cards.push_back(
                {affix.nature == Nature::Curse ? Card::Kind::Remove : Card::Kind::Affix, slot, entry});
            if (affix.nature != Nature::Curse) cards.push_back({Card::Kind::Shift, 0, entry, slot});
            if (affix.boon) cards.push_back({Card::Kind::Boon, 0, entry, 20});
        }
        return cards;
    }
};

TEST_P(StopLayout, EveryCardHoldsAllOfItsText) {
    arrive(in_phase(Phase::Map));
    const RunContext run(context, cabinet.session.gauntlet(), view());
    ProbeCanvas canvas;
    for (const Card& card : every_card()) {
        Hero hero = view().hero;
        if (card.kind == Card::Kind::Remove || card.kind == Card::Kind::Shift)
            hero.skills[card.slot].affixes.push_back({card.entry});
        for (const bool large : {false, true}) {
            canvas.set_look({.text_scale = large ? theme::large_text_scale : 1});
            canvas.veil({});
            draw_offer_card(canvas, run, hero, card, {100, 100, offer_card_size.x, offer_card_size.y}, false);
            EXPECT_THAT(canvas.faults(), IsEmpty()) << canvas.words();
            EXPECT_THAT(canvas.words(), Not(HasSubstr("…")));
        }
    }
}

TEST_P(StopLayout, EveryEventHasItsLinesAndTheyFit) {
    for (int index = 0; index < std::ssize(content().events); ++index) {
        const Event& event = content().events[index];
        std::vector<std::string> keys{"title", "text"};
        for (const Event::Case& each : event.cases)
            if (each.tell > 0) keys.push_back("tell_" + std::to_string(each.tell));
        for (std::size_t choice = 1; choice <= event.choices.size(); ++choice) {
            keys.push_back("choice_" + std::to_string(choice));
            for (std::size_t prize = 1; prize <= event.choices[choice - 1].prizes.size(); ++prize)
                keys.push_back("result_" + std::to_string(choice) + "_" + std::to_string(prize));
        }
        for (const std::string& key : keys)
            EXPECT_TRUE(cabinet.text.find("event." + event.id + "." + key)) << event.id << key;
        arrive([=](const RunView& run) { return run.phase == Phase::Event && run.event.event == index; },
               0.5F);
        expect_whole(event.id);
        make({Move::Kind::SetCoins, 999});
        press({Button::Up, Button::South}, 0.5F);
        expect_whole(event.id);
    }
}

TEST_P(StopLayout, TheFullestBuildFits) {
    arrive(in_phase(Phase::Map));
    LiveGauntlet& live = cabinet.session.gauntlet();
    for (int entry = 0; entry < std::ssize(content().relics); ++entry)
        live.play({Move::Kind::AddRelic, entry});
    for (int entry = 0; entry < std::ssize(content().affixes); ++entry)
        live.play({Move::Kind::AddAffix, entry, entry % 4, entry % 3 * 10});
    press({Button::RightShoulder});
    for (std::size_t place = 0; place < view().hero.relics.size() + 6; ++place) {
        expect_whole(std::to_string(place));
        cabinet.tap(Button::Right);
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, StopLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg::gauntlet
