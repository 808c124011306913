// A small Gauntlet in a cabinet, opened at a fight.
#pragma once

#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "scenes/gauntlet/fight/fight_layout.hpp"
#include "support/small_gauntlet.hpp"

namespace sg::gauntlet {

struct FightSetup {
    std::string family = "'only_rock', 'only_paper', 'only_scissors'";
    std::string rules;  // the enemy's effects
    std::string floors = R"("fight", "fight", "fight", "boss")";
    std::string language = "en";
    std::uint64_t seed = 1;
    bool lessons = false;
    bool tricks = false;
    bool marks = false;
    bool overkill = false;
};

// The small Gauntlet, with more habits, specials and relics.
class FightFiles : public ScratchFolder {
public:
    explicit FightFiles(const FightSetup& setup) {
        write_small_gauntlet(*this);
        const std::string enemy =
            "health = 400, damage = 8, rhythm = ['plain'], family = [" + setup.family + "]" +
            (setup.rules.empty() ? "" : ", effects = [" + setup.rules + "]") +
            (setup.marks ? ", forms = [{ from_health = 99 }, { from_health = 10 }]" : "") + " }";
        write("enemies.toml",
              "enemy = [{ id = 'blinker', " + enemy + ", { id = 'warden', armour = 5, " + enemy + "]");
        write("habits.toml", R"(habit = [
            { id = "only_rock", throws = "rock" }, { id = "only_paper", throws = "paper" },
            { id = "only_scissors", throws = "scissors" }, { id = "honest", throws = "sign" },
            { id = "wary", throws = "yours" }])");
        replace("skills.toml", "crit = 3 }",
                R"(crit = 3 }, { id = "overclock", damage = 9, cooldown = 7, crit = 2 },
            { id = "jammer", damage = 9, cooldown = 7, crit = 2 })");
        replace("run.toml", R"("fight", "vault", "rest", "boss")", setup.floors);
        replace("run.toml", "special_chance = 0", "special_chance = 100");
        if (setup.overkill) replace("run.toml", "overkill_coins = 0", "overkill_coins = 400");
        if (setup.tricks)
            replace("run.toml", "floor = {}", R"(tricks = { deals = 1, deck = [
                { id = "grow", effects = [{ rule = "vigour", amount = 2, on = "round" }] },
                { id = "soothe", effects = [{ rule = "cool", amount = 1, on = "round" }] },
                { id = "barbed", catch = true, effects = [{ rule = "toll", amount = 7 }] }] }
                floor = {})");
        std::string relics = "relic = [";
        for (const std::string_view id : {"swap", "peek", "smoke", "raise"})
            relics.append("{ id = '")
                .append(id)
                .append("', rarity = 'rare', effects = [{ rule = '")
                .append(id)
                .append("', amount = 1 }] },\n");
        for (std::size_t number = all_gadgets.size(); number < Hero::most_relics; ++number)
            relics += "{ id = 'charm_" + std::to_string(number) +
                      "', rarity = 'common', effects = [{ stat = 'damage', rate = 50 }] },\n";
        write("relics.toml", relics + "]");
    }

private:
    void replace(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = read(file);
        write(file, text.replace(text.find(from), from.size(), to));
    }
};

// A cabinet at the first fight of a run.
struct OpenFight {
    static constexpr int first_charm = 4;

    explicit OpenFight(const FightSetup& setup = {})
        : files(setup),
          cabinet({.place = route::Title{}, .language = setup.language, .gauntlet_folder = files.path()}) {
        EXPECT_TRUE(setup.lessons ? live().start_fresh(0) : live().start_seeded(0, setup.seed));
        enter();
    }

    LiveGauntlet& live() { return cabinet.session.gauntlet(); }
    const RunView& view() { return live().view(); }
    const Fight& fight() { return view().fight; }
    std::string words() { return cabinet.look().words(); }
    std::size_t heard(Sound sound) const { return cabinet.audio.pitches_of(sound).size(); }

    void make(const Move& move) {
        EXPECT_TRUE(live().play(move));
        cabinet.wait(0.02F);
    }
    void enter() {
        make({Move::Kind::Go});
        cabinet.director.go(route::Gauntlet{});
        cabinet.wait(0.8F);
    }
    // Wins this fight unseen, takes a new special if one is offered, and enters the next fight.
    void go_to_next_fight() {
        cabinet.director.go(route::Title{});
        make({Move::Kind::SetHealth, 1});
        make({Move::Kind::SetDamage, 0});
        for (int round = 0; view().phase == Phase::Fight; ++round)
            make({Move::Kind::Throw, round * 2 / 3 % 3});
        const std::vector<Card>& cards = view().offer.cards;
        const auto special = std::ranges::find(cards, Card::Kind::Special, &Card::kind);
        make(special == cards.end() ? Move{Move::Kind::Skip}
                                    : Move{Move::Kind::Pick, static_cast<int>(special - cards.begin())});
        enter();
    }
    void point_at(Rect area) { cabinet.send(PointerChanged{PointerChanged::Kind::Moved, area.centre()}); }
    void click(Rect area) {
        cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, area.centre()});
        cabinet.send(PointerChanged{PointerChanged::Kind::Released, area.centre()});
        cabinet.wait(0.05F);
    }
    void call_card(int suspect) {
        const Rect card = fight_area::habit(fight(), suspect);
        click(card);
        click(card);
        cabinet.wait(1);
    }
    void play(Throw thrown) {
        cabinet.tap(std::array{Key::Digit1, Key::Digit2, Key::Digit3}[index_of(thrown)]);
        cabinet.wait(2);
    }
    // Plays a round, which shows the habit. Returns the enemy's throw, whose index is also its card's.
    Throw scout() {
        play(Throw::Rock);
        return fight().history.back().throws.machine;
    }

    FightFiles files;
    Cabinet cabinet;
};

}  // namespace sg::gauntlet
