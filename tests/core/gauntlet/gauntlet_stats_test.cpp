// Derived stats: the reference values, and that order, expiry and stacking cannot disturb them.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <climits>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

constexpr Stats laser_stats{100, 10, 300, 0};

Stats laser_with(std::initializer_list<std::string_view> ids, int level = 1) {
    const Content content = plain_content();
    HeldSkill laser{.skill = laser_slot, .level = level};
    for (const std::string_view id : ids) laser.affixes.push_back({index_named(content.affixes, id).value()});
    return stats_of(content, laser);
}

int damage_from(int base, const std::vector<Modifier>& modifiers) {
    return derive({.damage = base}, modifiers).damage;
}

Modifier any_modifier(Rng& rng) {
    return {all_stats[rng.below(4)], rng.below(60) - 20, rng.below(250) - 99};
}

template <class Item>
void reorder(std::vector<Item>& items, Rng& rng) {
    for (int last = 1; last < std::ssize(items); ++last) std::swap(items[last], items[rng.below(last + 1)]);
}

// Another way than derive's: the whole numerator in binary, and then long division by each 100.
int by_long_division(std::uint32_t base, const std::vector<Modifier>& modifiers) {
    std::vector<std::uint32_t> limbs{base, 0};
    for (const Modifier& modifier : modifiers) {
        std::uint64_t carry = 0;
        for (std::uint32_t& limb : limbs) {
            carry += std::uint64_t{limb} * (100 + modifier.rate);
            limb = static_cast<std::uint32_t>(carry);
            carry >>= 32U;
        }
        if (carry > 0) limbs.push_back(static_cast<std::uint32_t>(carry));
    }
    for (std::size_t count = modifiers.size(); count > 0; --count) {
        std::uint64_t rest = 0;
        for (std::size_t at = limbs.size(); at-- > 0; rest %= 100) {
            rest = rest << 32U | limbs[at];
            limbs[at] = static_cast<std::uint32_t>(rest / 100);
        }
    }
    const bool huge =
        std::any_of(limbs.begin() + 1, limbs.end(), [](std::uint32_t limb) { return limb > 0; });
    return huge ? highest_stat : static_cast<int>(std::min<std::uint32_t>(limbs[0], highest_stat));
}

TEST(DerivedStats, LaserHasTheReferenceValues) {
    EXPECT_EQ(laser_with({}), laser_stats);
    EXPECT_EQ(laser_with({"cooldown"}), (Stats{100, 7, 300, 0}));
    EXPECT_EQ(laser_with({"cooldown", "cooldown"}), (Stats{100, 5, 300, 0}));
    EXPECT_EQ(laser_with({"damage"}), (Stats{160, 10, 300, 0}));
    EXPECT_EQ(laser_with({"damage", "damage"}), (Stats{256, 10, 300, 0}));
    EXPECT_EQ(laser_with({"crit"}), (Stats{100, 10, 600, 0}));
    EXPECT_EQ(laser_with({"crit", "crit"}), (Stats{100, 10, 1200, 0}));
    EXPECT_EQ(laser_with({"explosion"}), (Stats{100, 10, 300, 25}));
    EXPECT_EQ(laser_with({"explosion", "explosion"}), (Stats{100, 10, 300, 50}));
}

TEST(DerivedStats, ALevelRaisesTheBaseThatAffixesMultiply) {
    EXPECT_EQ(laser_with({"damage", "cooldown"}, 3), (Stats{320, 6, 300, 0}));
}

TEST(DerivedStats, FlatsComeBeforeRatesAndRoundingComesOnce) {
    EXPECT_EQ(damage_from(10, {{.rate = 50}, {.flat = 10}}), 30);
    EXPECT_EQ(damage_from(1, {{.rate = -50}, {.rate = -50}, {.rate = 300}}), 1);
}

TEST(DerivedStats, NothingGoesUnderZeroNorACooldownUnderOne) {
    EXPECT_EQ(damage_from(10, {{.flat = -11}, {.rate = -150}}), 0);
    EXPECT_EQ(damage_from(10, {{.rate = -100}, {.rate = 500}}), 0);
    EXPECT_EQ(laser_with({"cooldown"}, 30).cooldown, 1);
}

TEST(DerivedStats, AStatSaturatesOnlyAtTheEnd) {
    std::vector<Modifier> modifiers(300, {.rate = 100});
    EXPECT_EQ(damage_from(7, modifiers), highest_stat);
    modifiers.resize(600, {.rate = -50});
    EXPECT_EQ(damage_from(7, modifiers), 7);
    EXPECT_EQ(damage_from(highest_stat - 1, {}), highest_stat - 1);
    EXPECT_EQ(damage_from(INT_MAX, {{.flat = INT_MAX}, {.flat = INT_MAX}}), highest_stat);
}

TEST(DerivedStats, TheOrderOfAddingNeverMatters) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Rng rng(seed, Stream::Loot);
        std::vector<Modifier> modifiers(rng.below(30));
        std::ranges::generate(modifiers, [&] { return any_modifier(rng); });
        const Stats first = derive(laser_stats, modifiers);
        reorder(modifiers, rng);
        return derive(laser_stats, modifiers) == first;
    }));
}

TEST(DerivedStats, HundredsOfRatesAgreeWithLongDivision) {
    std::array<int, 3> seen{};  // nothing left, in between, saturated
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        Rng rng(seed, Stream::Loot);
        const int base = rng.below(10'000);
        const int spread = 100 + rng.below(60);
        std::vector<Modifier> modifiers(100 + rng.below(200));
        std::ranges::generate(modifiers, [&] { return Modifier{.rate = rng.below(spread) - 55}; });
        const int expected = by_long_division(base, modifiers);
        seen[std::min(expected, 1) + expected / highest_stat] += 1;
        return damage_from(base, modifiers) == expected;
    }));
    EXPECT_GT(std::ranges::min(seen), 0);
}

TEST(DerivedStats, EachTimedAffixHoldsForItsRoundsLeavesOnceAndLeavesNoTrace) {
    struct Spell {
        int first = 0;
        int rounds = 0;  // or for good
    };
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Rng rng(seed, Stream::Loot);
        Content content = plain_content();
        content.affixes.resize(8);
        std::vector<Spell> spells;
        for (Affix& affix : content.affixes) {
            affix.effects = {{.modifier = any_modifier(rng)}};
            spells.push_back({rng.below(5), rng.below(5)});
        }
        HeldSkill laser{.skill = laser_slot};
        for (int round = 0; round < 10; ++round) {
            std::vector<Modifier> holding;
            std::ptrdiff_t ending = 0;
            for (int affix = 0; affix < std::ssize(spells); ++affix) {
                const auto [first, rounds] = spells[affix];
                if (round == first) laser.affixes.push_back({affix, rounds});
                if (round >= first && (rounds == 0 || round < first + rounds))
                    holding.push_back(content.affixes[affix].effects[0].modifier);
                ending += rounds > 0 && round == first + rounds - 1;
            }
            reorder(laser.affixes, rng);
            RC_ASSERT(stats_of(content, laser) == derive(laser_stats, holding));
            const std::vector<Attached> gone = age_affixes(laser);
            RC_ASSERT(std::ssize(gone) == ending);
        }
        RC_ASSERT(std::ssize(laser.affixes) == std::ranges::count(spells, 0, &Spell::rounds));
    }));
}

}  // namespace
}  // namespace sg::gauntlet
