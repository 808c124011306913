// Any bytes are either refused in one line, or are a whole rule set that reads the same from its own source.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "core/duel/strategy.hpp"
#include "store/rules/rule_set_file.hpp"

namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

void check(const sg::RuleSet& rules) {
    require(rules.size() >= sg::RuleSet::fewest_gestures && rules.size() <= sg::RuleSet::most_gestures);
    require(2 * std::ssize(rules.victories) == std::int64_t{rules.size()} * (rules.size() - 1));
    require(rules.id != sg::RuleSet::classic_id || rules.plays_as_classic());
    for (const sg::Throw one : rules.throws()) {
        const sg::Gesture& gesture = rules[one];
        require(gesture.art.empty() && rules.find(gesture.id) == one && !gesture.id.empty());
        require(std::ranges::all_of(gesture.id, [](unsigned char byte) {
            return byte > 127 || byte == '-' || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
        }));
        for (const sg::Throw other : rules.throws())
            require(one == other || rules.beats(one, other) != rules.beats(other, one));
    }
    require(std::ranges::max(sg::equilibrium(rules)) > 0);
    const sg::RuleSet again = sg::parse_rule_set(rules.source, "again");
    require(again.id == rules.id && again.gestures == rules.gestures && again.victories == rules.victories);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sg::RuleSet rules;
    try {
        rules = sg::parse_rule_set({reinterpret_cast<const char*>(data), size}, "fuzz");
    } catch (const std::runtime_error& error) {
        const std::string_view message = error.what();
        require(message.starts_with("fuzz:") && message.find('\n') == std::string_view::npos);
        return 0;
    }
    check(rules);
    return 0;
}
