// Reads the Oracle's English sentences back, and checks each claim against the rounds. It shares no code with
// the Oracle: rounds are strings of r, p and s.
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "core/duel/duel.hpp"
#include "core/oracle/explanation.hpp"
#include "scenes/cabinet.hpp"
#include "scenes/duel/pattern_words.hpp"

namespace sg {
namespace {

char letter_that_beats(char thrown) {
    return std::string_view("psr")[std::string_view("rps").find(thrown)];
}
char letter_beaten_by(char thrown) {
    return letter_that_beats(letter_that_beats(thrown));
}

struct Transcript {
    std::string you;
    std::string rival;

    // Returns a letter for each round: w, l or d.
    std::string results() const {
        std::string all(you.size(), 'd');
        for (std::size_t at = 0; at < you.size(); ++at) {
            if (you[at] == letter_that_beats(rival[at])) all[at] = 'w';
            if (you[at] == letter_beaten_by(rival[at])) all[at] = 'l';
        }
        return all;
    }
    // Returns a letter for each round: = if the player repeated their throw.
    std::string repeats() const {
        std::string all(you.size(), '.');
        for (std::size_t at = 1; at < you.size(); ++at) all[at] = you[at] == you[at - 1] ? '=' : '.';
        return all;
    }
};

// A claim that, when each text so far ended in its suffix, the player made `move`.
struct SpokenClaim {
    std::vector<std::pair<std::string, std::string>> endings;
    std::string move;

    bool applies(std::size_t at) const {
        return std::ranges::all_of(endings, [at](const auto& ending) {
            return std::string_view(ending.first).substr(0, at).ends_with(ending.second);
        });
    }
    // Returns the throw that the move means in round `at`, or 0 if it is too early to have one.
    char thrown(const Transcript& past, std::size_t at) const {
        const auto says = [&](std::string_view words) { return move.find(words) != std::string::npos; };
        for (const std::string_view name : {"rock", "paper", "scissors"}) {
            if (move.ends_with(name)) return name[0];
        }
        if (at == 0) return 0;
        const char from = (says("rival") ? past.rival : past.you)[at - 1];
        if (says("what beats") || says("stronger") || says("counter")) return letter_that_beats(from);
        return says("weaker") || says("loses to") ? letter_beaten_by(from) : from;
    }
};

void add_spoken_cue(SpokenClaim& claim, const std::string& cue, const Transcript& past) {
    static const std::regex word("two|facing|and|rock|paper|scissors|win|loss|draw|repeat");
    std::string text;
    std::string suffix;
    std::size_t copies = 1;
    bool facing = false;
    for (std::sregex_iterator at(cue.begin(), cue.end(), word); at != std::sregex_iterator(); ++at) {
        const std::string said = at->str();
        if (said == "and") {
            claim.endings.emplace_back(text, std::exchange(suffix, ""));
            facing = false;
        } else if (said == "two") {
            copies = 2;
        } else if (said == "facing") {
            facing = true;
        } else {
            text = facing ? past.rival : past.you;
            if (said == "win" || said == "loss" || said == "draw") text = past.results();
            if (said == "repeat") text = past.repeats();
            suffix.append(std::exchange(copies, 1), said == "repeat" ? '=' : said[0]);
        }
    }
    claim.endings.emplace_back(text, suffix);
}

SpokenClaim spoken_claim(const std::string& cue, const std::string& move, const Transcript& past) {
    SpokenClaim claim{.move = move};
    if (cue.starts_with("the same ")) {
        const std::size_t from = past.you.size() - std::stoul(cue.substr(9));
        claim.endings = {{past.you, past.you.substr(from)}, {past.rival, past.rival.substr(from)}};
    } else {
        add_spoken_cue(claim, cue, past);
    }
    return claim;
}

double luck_of_reaching(int times, int out_of) {
    std::vector<double> odds(out_of + 1);
    odds[0] = 1;
    for (int trial = 0; trial < out_of; ++trial) {
        for (int hits = out_of; hits >= 0; --hits)
            odds[hits] = odds[hits] * 2 / 3 + (hits > 0 ? odds[hits - 1] / 3 : 0);
    }
    double sum = 0;
    for (int hits = times; hits <= out_of; ++hits) sum += odds[hits];
    return sum;
}

void expect_true_count(const SpokenClaim& claim, const Transcript& past, int times, int out_of) {
    int chances = 0;
    int hits = 0;
    for (std::size_t at = 0; at < past.you.size(); ++at) {
        if (!claim.applies(at) || claim.thrown(past, at) == 0) continue;
        chances += 1;
        hits += claim.thrown(past, at) == past.you[at] ? 1 : 0;
    }
    EXPECT_EQ(std::pair(hits, chances), std::pair(times, out_of));
    EXPECT_LE(luck_of_reaching(times, out_of), 0.05);
}

void expect_true_evidence(const std::string& evidence, char expected, const Transcript& past) {
    static const std::regex form(R"((?:After (.*?),? )?(?:[Yy]ou had|[Pp]eople tend to) (.*?))"
                                 R"((?: \((\w+) to (\w+)\))?,?(?: (\d+) times in (\d+))?\.)");
    static const std::regex rhythm(R"((\d+) rounds after (\w+) you had (.*?) (\d+) times in (\d+)\.)");
    std::smatch parts;
    if (std::regex_match(evidence, parts, rhythm)) {
        // Padding moves each throw to just before the round that it is said to lead to.
        const std::string delayed = std::string(std::stoul(parts[1]) - 1, '.') + past.you;
        const SpokenClaim claim{{{delayed, parts.str(2).substr(0, 1)}}, parts[3]};
        EXPECT_TRUE(claim.applies(past.you.size()));
        EXPECT_EQ(claim.thrown(past, past.you.size()), expected);
        expect_true_count(claim, past, std::stoi(parts[4]), std::stoi(parts[5]));
        return;
    }
    ASSERT_TRUE(std::regex_match(evidence, parts, form));
    const SpokenClaim claim = spoken_claim(parts[1], parts[2], past);
    EXPECT_TRUE(claim.applies(past.you.size()));
    EXPECT_EQ(claim.thrown(past, past.you.size()), expected);
    if (parts[3].matched) {
        EXPECT_EQ(std::pair(parts.str(3)[0], parts.str(4)[0]), std::pair(past.you.back(), expected));
    }
    EXPECT_EQ(parts[5].matched, evidence.find("ou had") != std::string::npos);
    if (parts[5].matched) expect_true_count(claim, past, std::stoi(parts[5]), std::stoi(parts[6]));
}

void expect_true_sentence(const std::string& sentence, char answer, const Transcript& past) {
    SCOPED_TRACE(sentence + " after " + past.you + " against " + past.rival);
    static const std::regex form(R"((.*?\.) (?:I expected (\w+), so )?I threw (\w+)\.)");
    std::smatch parts;
    ASSERT_TRUE(std::regex_match(sentence, parts, form));
    EXPECT_EQ(parts.str(3)[0], answer);
    if (!parts[2].matched) {
        EXPECT_THAT(parts.str(1), testing::ContainsRegex("only a guess|at random"));
        return;
    }
    EXPECT_EQ(letter_that_beats(parts.str(2)[0]), answer);
    if (parts[1] != "Only a hunch, with no proof.") expect_true_evidence(parts[1], parts.str(2)[0], past);
}

char simulated_letter(int style, const Transcript& past, Rng& rng) {
    const char any = std::string_view("rps")[rng.below(3)];
    if (style == 0 || past.you.empty() || rng.percent(15)) return any;
    switch (style) {
        case 1: return past.results().back() == 'l' ? letter_beaten_by(past.you.back()) : any;
        case 2: return past.rival.back();
        case 3: return std::string_view("rppsrss")[past.you.size() % 7];
        case 4: return letter_that_beats(past.you.back());
        default: return std::string_view("rrrrs")[past.you.size() % 5];
    }
}

TEST(TrueWords, EverySentenceIsTrueOfTheRoundsBeforeAndFitsTheThrowMade) {
    const Cabinet cabinet;
    std::set<Ground> grounds;
    for (int seed = 0; seed < 12; ++seed) {
        Duel duel("oracle", Format::Endless, seed);
        if (seed >= 6) duel.set_difficulty(80);
        Rng rng(seed, Stream::SimulatedPlayer);
        Transcript past;
        for (int round = 0; round < 80 && !HasFailure(); ++round) {
            const char letter = simulated_letter(seed % 6, past, rng);
            const Throw answer =
                duel.play(all_throws[std::string_view("rps").find(letter)], {}).throws.machine;
            const Reading reading = duel.last_reading().value_or(Reading{});
            expect_true_sentence(describe(cabinet.text, reading, answer), id_of(answer)[0], past);
            grounds.insert(reading.ground);
            past.you += letter;
            past.rival += id_of(answer)[0];
        }
    }
    EXPECT_THAT(grounds, testing::IsSupersetOf(
                             {Ground::Guess, Ground::Hunch, Ground::People, Ground::Habit, Ground::Rhythm}));
}

// An echo is seldom the strongest evidence in play, so here it is the only evidence.
TEST(TrueWords, AnEchoIsCountedTruly) {
    const Cabinet cabinet;
    const std::vector<prediction::Evidence> echo{{{.family = prediction::Family::Echo, .length = 4}, 1}};
    Rng rng(1, Stream::SimulatedPlayer);
    prediction::RecentRounds rounds;
    Transcript past;
    int echoes = 0;
    for (int round = 0; round < 120; ++round) {
        const char letter = simulated_letter(3, past, rng);
        const Throw thrown = all_throws[std::string_view("rps").find(letter)];
        Reading reading{.expected = thrown};
        prediction::give_reason(reading, echo, rounds, prediction::shipped_people_weights());
        expect_true_sentence(describe(cabinet.text, reading, counter_to(thrown)), letter_that_beats(letter),
                             past);
        echoes += reading.ground == Ground::Echo ? 1 : 0;
        rounds.add({thrown, Throw::Rock});
        past.you += letter;
        past.rival += 'r';
    }
    EXPECT_GT(echoes, 10);
}

TEST(MatchRecap, AgainstTheOracleItReplaysCallsAndAHunch) {
    Cabinet cabinet({.opponent = "oracle", .format = Format::FirstTo10});
    for (int round = 0; round < 40 && !cabinet.session.duel().match().winner(); ++round) cabinet.play("r");
    cabinet.wait(4);
    ASSERT_EQ(cabinet.scene(), "match_result");
    for (const char* words : {"I called it", "You had thrown rock", "In this match you threw rock"})
        EXPECT_THAT(cabinet.look().words(), testing::HasSubstr(words));
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
}

TEST(MatchRecap, TheReasonForTheLastRoundIsGivenOnce) {
    std::set<bool> in_a_row;
    for (const char* throws : {"rrrrrrr", "rrrrrrp"}) {
        Cabinet cabinet({.opponent = "oracle", .format = Format::Endless});
        cabinet.play(throws);
        cabinet.director.open(route::MatchResult{});
        cabinet.wait(2);
        const std::string words = cabinet.look().words();
        const bool called = words.find("Round 7: I called it") != std::string::npos;
        EXPECT_NE(called, words.find("I expected rock") != std::string::npos) << words;
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        in_a_row.insert(called);
    }
    EXPECT_EQ(in_a_row.size(), 2U);
}

TEST(MatchRecap, TheTallyCountsRoundsAndNotRaisedPoints) {
    Cabinet cabinet({.opponent = "oracle", .format = Format::Showdown});
    const LiveDuel& duel = cabinet.session.duel();
    for (int round = 0; round < 40 && !duel.match().winner(); ++round) cabinet.play("r");
    cabinet.wait(4);
    const auto lost = std::ranges::count(duel.match_rounds(), Outcome::Loss, &Round::outcome);
    ASSERT_LT(lost, duel.match().score.machine);
    EXPECT_THAT(cabinet.look().words(), testing::HasSubstr(std::to_string(lost) + " losses"));
}

TEST(MatchRecap, AShortMatchAgainstTheOracleOffersNoTells) {
    Cabinet cabinet({.opponent = "oracle", .format = Format::Endless});
    cabinet.play("r");
    cabinet.director.open(route::MatchResult{});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), testing::Not(testing::HasSubstr(cabinet.text("menu.tells"))));
}

}  // namespace
}  // namespace sg
