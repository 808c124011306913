// Bots that ignore their rival.
#include <algorithm>
#include <string_view>

#include "lab/sparring/sparrer.hpp"

namespace sg::lab::sparring {
namespace {

using Script = std::vector<int>;

// The spigot algorithm, four digits a pass: pi is 2 + 1/3 (2 + 2/5 (2 + 3/7 (2 + ...))).
Script pi_script() {
    constexpr int digits = 1200;
    constexpr int terms_a_pass = 14;
    constexpr std::int64_t base = 10000;
    std::vector<std::int64_t> remainders(digits / 4 * terms_a_pass + 1, base / 5);
    Script script;
    std::int64_t held = 0;
    for (int terms = digits / 4 * terms_a_pass; terms > 0; terms -= terms_a_pass) {
        std::int64_t carry = 0;
        for (std::int64_t term = terms; term > 0; --term) {
            carry = carry * term + remainders[term] * base;
            remainders[term] = carry % (2 * term - 1);
            carry /= 2 * term - 1;
        }
        const std::int64_t group = held + carry / base;
        held = carry % base;
        // Zeros are skipped, which leaves three digits for each throw.
        for (std::int64_t place = base / 10; place > 0; place /= 10)
            if (const auto digit = static_cast<int>(group / place % 10)) script.push_back(digit);
    }
    return script;
}

// A text's character codes modulo 3. Spaces and the letter e give the same throw, so it is biased.
Script prose_script() {
    constexpr std::string_view prose =
        "The keeper of the arcade came down every evening at seven to switch on the machines. He went "
        "between "
        "the rows with a cloth in one hand and a ring of keys in the other, and he knew each cabinet by the "
        "noise "
        "it made when it woke. The one at the back was the oldest. It had three buttons and a face, and "
        "nobody "
        "had beaten it since the winter when the pier was closed. People said that it must be cheating, so "
        "he "
        "took the panel off and let them see the wires. There was nothing there but a little memory and a "
        "great "
        "deal of patience. A sailor once spent a whole week and most of his wages in front of it, sure that "
        "he "
        "had found a system, and he left on the morning ferry without a word. Then one wet afternoon a girl "
        "came "
        "in with a die from a board game. She rolled it on the glass before every turn and pressed whatever "
        "it "
        "told her to press. After an hour the score was level, and the face on the screen had stopped "
        "smiling. "
        "The keeper gave her the coins back, made some tea, and asked her never to tell the others how it "
        "was done.";
    return {prose.begin(), prose.end()};
}

// A de Bruijn sequence: every run of four throws occurs once in 81. Built by joining Lyndon words.
Script de_bruijn_lap() {
    constexpr std::size_t run = 4;
    Script lap;
    for (Script word{0}; !word.empty();) {
        const std::size_t period = word.size();
        if (run % period == 0) lap.insert(lap.end(), word.begin(), word.end());
        while (word.size() < run) word.push_back(word[word.size() - period]);
        while (!word.empty() && word.back() == 2) word.pop_back();
        if (!word.empty()) word.back() += 1;
    }
    return lap;
}

// Repeats a sequence in 12 variants: each permutation of the throws, forwards and backwards.
Script de_bruijn_script() {
    Script lap = de_bruijn_lap();
    Script script;
    for (int turn = 0; turn < 12; ++turn) {
        for (const int thrown : lap) script.push_back(thrown * (1 + turn / 6) + turn);
        std::ranges::reverse(lap);
    }
    return script;
}

template <Script (*Write)()>
int recite(const History& history, Rng& /*rng*/) {
    static const Script script = Write();
    return script[history.rounds() % script.size()];
}

Rule repeating(int percent) {
    return [=](const History& history, Rng& rng) {
        if (history.rounds() == 0) return rng.below(3);
        return history.mine() + (rng.percent(percent) ? 0 : 1 + rng.below(2));
    };
}

int even_out(const History& history, Rng& rng) {
    const int neglected = lowest(history.my_uses(), rng);
    return rng.percent(80) ? neglected : neglected + 1 + rng.below(2);
}

int alternate(const History& history, Rng& rng) {
    const int turn = history.rounds() + 1;
    return turn % 2 == 1 ? rng.below(3) : history.mine() + turn;
}

}  // namespace

std::vector<SparringBot> scripted_bots() {
    return {
        rule_bot("uniform", "fixed odds", [](const History&, Rng& rng) { return rng.below(3); }),
        rule_bot("always-rock", "fixed odds", [](const History&, Rng&) { return 0; }),
        rule_bot("mostly-scissors", "fixed odds",
                 [](const History&, Rng& rng) { return sampled({20, 20, 60}, rng); }),
        rule_bot("rotation", "fixed sequence", [](const History& history, Rng&) { return history.rounds(); }),
        rule_bot("pi", "fixed sequence", recite<pi_script>),
        rule_bot("prose", "fixed sequence", recite<prose_script>),
        rule_bot("de-bruijn", "fixed sequence", recite<de_bruijn_script>),
        rule_bot("never-repeat", "human-like", repeating(0)),
        rule_bot("seldom-repeat", "human-like", repeating(12)),
        rule_bot("even-out", "human-like", even_out),
        rule_bot("alternator", "alternating rule", alternate),
    };
}

}  // namespace sg::lab::sparring
