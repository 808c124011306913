#include "lab/gauntlet/skill.hpp"

#include <fmt/format.h>

#include <map>

#include "core/gauntlet/fight/profile.hpp"
#include "core/rng.hpp"
#include "lab/arguments.hpp"
#include "lab/gauntlet/content_arguments.hpp"
#include "lab/json.hpp"
#include "store/files/plain_words.hpp"
#include "store/gauntlet/content.hpp"

namespace sg::lab {
namespace {

using gauntlet::Attached;

constexpr Range skill_rounds{1, 100'000};
constexpr std::size_t most_additions = 1000;

// The affixes to add, keyed by round.
using Additions = std::multimap<int, Attached>;

Additions additions_named(const gauntlet::Content& content, const std::vector<std::string>& words) {
    if (words.size() > most_additions)
        throw std::runtime_error(fmt::format("--add may be given {} times at most", most_additions));
    Additions additions;
    for (const std::string& word : words) {
        const std::vector<std::string> parts = split(word, ':');
        if (parts.size() != 3 || word.ends_with(':'))
            throw std::runtime_error(fmt::format("--add must be ROUND:AFFIX:DURATION, not {:?}", word));
        const int round = parse_number("--add's ROUND", parts[0], skill_rounds);
        Attached attached{find_affix(content, parts[1])};
        if (lowered(trimmed(parts[2])) != "permanent")
            attached.rounds = parse_number("--add's DURATION, unless permanent,", parts[2], skill_rounds);
        additions.emplace(round, attached);
    }
    return additions;
}

Additions random_additions(const gauntlet::Content& content, int rounds, Rng rng) {
    constexpr std::array reference{"cooldown", "damage", "crit", "explosion"};
    constexpr std::array durations{1, 2, 3, Attached::permanent};
    Additions additions;
    while (std::ssize(additions) < std::min(4, rounds))
        if (const int round = 1 + rng.below(rounds); !additions.contains(round))
            additions.emplace(
                round, Attached{find_affix(content, reference[rng.below(4)]), durations[rng.below(4)]});
    return additions;
}

// For example "damage x2 (permanent), crit (3 left)".
std::string affixes_in_force(const gauntlet::Content& content, const gauntlet::HeldSkill& held) {
    std::map<std::pair<int, int>, int> counts;
    for (const Attached& attached : held.affixes) counts[{attached.affix, attached.rounds}] += 1;
    std::string text;
    for (const auto& [key, count] : counts)
        text +=
            fmt::format("{}{}{} ({})", text.empty() ? "" : ", ", content.affixes[key.first].id,
                        count > 1 ? fmt::format(" x{}", count) : "",
                        key.second == Attached::permanent ? "permanent" : fmt::format("{} left", key.second));
    return text.empty() ? "none" : text;
}

// A whole multiplier is printed as 3, not 3.0.
Json crit_multiplier(const gauntlet::Stats& stats) {
    if (stats.crit % 100 == 0) return stats.crit / 100;
    return stats.crit / 100.0;
}

}  // namespace

void print_skill(const SkillRequest& request, bool json, std::ostream& out) {
    const int rounds = parse_number("--rounds", request.rounds, skill_rounds);
    const Rng rng(parse_seed(request.seed), Stream::Loot);
    const gauntlet::Content content = gauntlet::load_skills(content_folder(request.content));
    const Additions additions = request.adds.empty() ? random_additions(content, rounds, rng)
                                                     : additions_named(content, request.adds);
    const std::optional<int> laser = gauntlet::index_named(content.skills, "laser");
    if (!laser) throw std::runtime_error("skills.toml has no laser");

    constexpr auto row = "{:>5}  {:>10}  {:>8}  {:>8}  {:>11}  {}\n";
    if (!json) out << fmt::format(row, "Round", "Damage", "Cooldown", "Crit", "True damage", "Affixes");
    auto report = Json::array();
    gauntlet::HeldSkill held{.skill = *laser};
    gauntlet::Stats stats;
    bool stale = true;  // recompute only after a change: an exact product of many rates is slow
    for (int round = 1; round <= rounds; ++round) {
        const auto [first, last] = additions.equal_range(round);
        for (auto addition = first; addition != last; ++addition) held.affixes.push_back(addition->second);
        if (stale || first != last) stats = stats_of(content, held);
        if (json)
            report.push_back({{"round", round},
                              {"damage", stats.damage},
                              {"cooldown", stats.cooldown},
                              {"crit", crit_multiplier(stats)},
                              {"true_damage", stats.true_damage}});
        else
            out << fmt::format(row, round, stats.damage, stats.cooldown, "x" + crit_multiplier(stats).dump(),
                               stats.true_damage, affixes_in_force(content, held));
        stale = !age_affixes(held).empty();
    }
    if (json) print_json(report, out);
}

}  // namespace sg::lab
