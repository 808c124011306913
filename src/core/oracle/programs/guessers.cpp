#include "core/oracle/programs/guessers.hpp"

namespace sg::prediction {
namespace {

constexpr std::array counted_contexts{
    Context{},
    Context{.player = 1},
    Context{.player = 2},
    Context{.player = 3},
    Context{.player = 4},
    Context{.player = 5},
    Context{.machine = 1},
    Context{.machine = 2},
    Context{.machine = 3},
    Context{.player = 1, .machine = 1},
    Context{.player = 2, .machine = 1},
    Context{.player = 2, .machine = 2},
    Context{.player = 3, .machine = 3},
    Context{.frame = Frame::Step},
    Context{.frame = Frame::Step, .steps = 1},
    Context{.frame = Frame::Step, .steps = 2},
    Context{.frame = Frame::Step, .outcomes = 1},
    Context{.frame = Frame::Step, .outcomes = 2, .steps = 1},
    Context{.frame = Frame::Reply},
    Context{.frame = Frame::Reply, .machine_steps = 1},
};

constexpr float fast_count_keep = 0.8F;
// Long-term counts are exact up to this limit, so that they can match a bot's own counts. Then they are
// halved.
constexpr float slow_count_limit = 2000;
// Some bots pick the throw that has least often followed their last N throws. This is the largest N that we
// try.
constexpr int deepest_avoidance = 3;

// Caps on the length of a history match. Among matches that reach the cap, the most recent wins.
constexpr std::array<std::uint8_t, 3> match_limits{2, 5, 24};
constexpr int longest_rhythm = 10;
constexpr std::array use_windows{5, 20, 100};

// RuleFollower's rules are: one for each of these contexts, three steps from the player's last throw, three
// steps from the machine's last throw, and the throw from two rounds ago.
constexpr std::array counted_rules{Context{}, Context{.player = 1}, Context{.player = 2},
                                   Context{.player = 1, .machine = 1}};

Source source_of_rule(std::size_t rule) {
    if (rule < counted_rules.size()) return {family_of(counted_rules[rule]), counted_rules[rule]};
    if (rule < counted_rules.size() + 3) return {Family::Steps, {.frame = Frame::Step}};
    if (rule < counted_rules.size() + 6) return {Family::Replies, {.frame = Frame::Reply}};
    return {Family::Rhythm, {}, 2};
}

// Updates the match lengths in `runs` for a new throw. `past` is a copy, so that it cannot alias `runs` and
// the loop can vectorise.
void extend_runs(RecentRounds::Column& runs, RecentRounds::Column past, Throw thrown, int size) {
    const auto latest = static_cast<std::uint8_t>(thrown);
    for (std::size_t ago = 0; ago < runs.size(); ++ago) {
        const std::uint8_t longer = std::min(static_cast<std::uint8_t>(runs[ago] + 1), match_limits.back());
        runs[ago] = past[ago] == latest ? longer : 0;
    }
    std::fill(runs.begin() + size, runs.end(), 0);
}

// Runs are grouped in blocks with a known maximum, so that a search can skip most blocks.
constexpr std::size_t run_block = 64;
using BlockPeaks = std::array<std::uint8_t, std::tuple_size_v<RecentRounds::Column> / run_block>;

BlockPeaks block_peaks(const RecentRounds::Column& runs) {
    BlockPeaks peaks{};
    for (std::size_t block = 0; block < peaks.size(); ++block) {
        std::uint8_t peak = 0;
        for (std::size_t at = 0; at < run_block; ++at) {
            const std::uint8_t run = runs[block * run_block + at];
            peak = run > peak ? run : peak;
        }
        peaks[block] = peak;
    }
    return peaks;
}

}  // namespace

void ContextCounter::guess(GuessSheet& sheet) const {
    const Cell cell = now_ ? cells_[now_->cell] : Cell{};
    const auto add = [&](int move) {
        sheet.add(total(cell.slow) > 0 ? rotated(now_->origin, move) : no_guess, family_of(context_),
                  context_);
    };
    add(likeliest(cell.slow));
    add(best_bet(cell.slow));
    add(likeliest(cell.fast));
    const bool own_throws_only = context_.frame == Frame::Throw && context_.items() == context_.player;
    if (own_throws_only && context_.player <= deepest_avoidance) add(rarest(cell.slow));
}

void ContextCounter::learn(int thrown) {
    if (!now_) return;
    Cell& cell = cells_[now_->cell];
    const int move = rotation(now_->origin, thrown);
    tally(cell.slow, move, total(cell.slow) < slow_count_limit ? 1 : 0.5F);
    tally(cell.fast, move, fast_count_keep);
}

void HistoryMatcher::guess(const RecentRounds& rounds, GuessSheet& sheet) const {
    for (const RecentRounds::Column* runs : {&player_runs_, &machine_runs_, &both_runs_}) {
        const BlockPeaks peaks = block_peaks(*runs);
        const std::uint8_t longest = std::ranges::max(peaks);
        // A longer match is never more recent than a shorter one, so each search continues from the previous
        // one.
        std::size_t ago = 0;
        for (const std::uint8_t limit : match_limits) {
            const std::uint8_t length = std::min(limit, longest);
            while (peaks[ago / run_block] < length) ago += run_block - ago % run_block;
            while ((*runs)[ago] < length) ++ago;
            const Family family = runs == &machine_runs_ ? Family::Mirror : Family::Echo;
            sheet.add(length > 0 ? rounds.player()[ago] : no_guess, family, {}, length);
        }
    }
}

void HistoryMatcher::learn(const RecentRounds& rounds, Exchange throws) {
    extend_runs(player_runs_, rounds.player(), throws.player, rounds.size());
    extend_runs(machine_runs_, rounds.machine(), throws.machine, rounds.size());
    for (std::size_t ago = 0; ago < both_runs_.size(); ++ago)
        both_runs_[ago] = std::min(player_runs_[ago], machine_runs_[ago]);
}

void RuleFollower::learn(const Rules& rules, int thrown) {
    for (std::size_t at = 0; at < rule_count; ++at)
        scores_[at] = scores_[at] * keep_ + static_cast<float>(payoff(rules[at], thrown)) + smallest_count;
}

RuleFollower::Rules GuessPanel::plain_rules() const {
    RuleFollower::Rules rules{};
    std::size_t rule = 0;
    for (const Context& context : counted_rules)
        rules[rule++] =
            counters_[std::ranges::find(counted_contexts, context) - counted_contexts.begin()].commonest();
    for (const int last : {rounds_.player()[0], rounds_.machine()[0]})
        for (int turn = 0; turn < 3; ++turn) rules[rule++] = rotated(last, turn);
    rules[rule] = rounds_.player()[1];
    return rules;
}

GuessPanel::GuessPanel() {
    for (const Context& context : counted_contexts) counters_.emplace_back(context).look(rounds_);
}

void GuessPanel::guess(GuessSheet& sheet) const {
    for (const ContextCounter& counter : counters_) counter.guess(sheet);
    matcher_.guess(rounds_, sheet);
    guess_by_rhythm(sheet);
    guess_by_use(sheet);
    const RuleFollower::Rules rules = plain_rules();
    for (const RuleFollower& follower : followers_) {
        const Source source = source_of_rule(follower.leader());
        sheet.add(rules[follower.leader()], source.family, source.context, source.length);
    }
}

void GuessPanel::observe(Exchange throws) {
    const RuleFollower::Rules rules = plain_rules();
    for (RuleFollower& follower : followers_) follower.learn(rules, index_of(throws.player));
    matcher_.learn(rounds_, throws);
    rounds_.add(throws);
    for (ContextCounter& counter : counters_) {
        counter.learn(index_of(throws.player));
        counter.look(rounds_);
    }
}

void GuessPanel::guess_by_rhythm(GuessSheet& sheet) const {
    const RecentRounds::Column& player = rounds_.player();
    sheet.add(rounds_.size() > 0 ? player[0] : no_guess, Family::Steps, {.frame = Frame::Step});
    for (int period = 2; period <= longest_rhythm; ++period)
        sheet.add(rounds_.size() >= period ? player[period - 1] : no_guess, Family::Rhythm, {}, period);

    // Guess the sum and the difference of both sides' last throws. The mixers try every shift of a guess, so
    // this covers any bot that adds or subtracts those throws.
    constexpr Context last_pair{.player = 1, .machine = 1};
    const int machine = rounds_.machine()[0];
    sheet.add(rounds_.size() > 0 ? rotated(player[0], machine) : no_guess, Family::Replies, last_pair);
    sheet.add(rounds_.size() > 0 ? rotation(machine, player[0]) : no_guess, Family::Replies, last_pair);
    sheet.add(0, Family::Throws, {});
}

void GuessPanel::guess_by_use(GuessSheet& sheet) const {
    std::array<int, 3> uses{};
    int ago = 0;
    for (const int window : use_windows) {
        for (; ago < std::min(window, rounds_.size()); ++ago) uses[rounds_.player()[ago]] += 1;
        const Odds counts{static_cast<float>(uses[0]), static_cast<float>(uses[1]),
                          static_cast<float>(uses[2])};
        sheet.add(ago > 0 ? likeliest(counts) : no_guess, Family::Throws, {});
        sheet.add(ago > 0 ? rarest(counts) : no_guess, Family::Throws, {});
    }
}

}  // namespace sg::prediction
