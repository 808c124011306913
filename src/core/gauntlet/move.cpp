#include "core/gauntlet/move.hpp"

#include <stdexcept>

#include "core/digits.hpp"
#include "core/ids.hpp"

namespace sg::gauntlet {
namespace {

constexpr auto move_ids = std::to_array<std::string_view>(
    {"go",           "arm",        "disarm",       "throw",         "call",      "use",
     "pick",         "reroll",     "skip",         "guess",         "deeper",    "give_up",
     "set_health",   "set_damage", "set_meter",    "set_stake",     "set_coins", "add_affix",
     "remove_affix", "add_relic",  "remove_relic", "set_difficulty"});

// A saved move's numbers: value, slot, rounds, the Oracle's expected throw (from 1), and whether it was sure.
using MoveNumbers = std::array<int, 5>;

std::string_view take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

std::optional<Move> parse_move(std::string_view line) {
    const std::optional<Move::Kind> kind = parse_id<Move::Kind>(move_ids, take_until(line, ' '));
    MoveNumbers numbers{};
    for (int& number : numbers) {
        const std::string_view word = take_until(line, ' ');
        const std::optional<int> parsed = word.empty() ? 0 : parse_whole<int>(word);
        if (!parsed) return std::nullopt;
        number = *parsed;
    }
    const auto [value, slot, rounds, expected, sure] = numbers;
    if (!kind || !line.empty() || expected < 0 || expected > 3) return std::nullopt;
    Move move{*kind, value, slot, rounds};
    if (expected > 0) move.foresight = {all_throws[expected - 1], sure != 0};
    return move;
}

}  // namespace

std::string moves_text(std::span<const Move> moves) {
    std::string text;
    for (const Move& move : moves) {
        const MoveNumbers numbers{move.value, move.slot, move.rounds,
                                  move.foresight ? index_of(move.foresight->expected) + 1 : 0,
                                  move.foresight && move.foresight->sure ? 1 : 0};
        std::size_t count = numbers.size();
        while (count > 0 && numbers[count - 1] == 0) count -= 1;
        text += move_ids[static_cast<int>(move.kind)];
        for (const int number : std::span(numbers).first(count))
            text.append(" ").append(std::to_string(number));
        text += '\n';
    }
    return text;
}

std::vector<Move> parse_moves(std::string_view text) {
    std::vector<Move> moves;
    while (!text.empty()) {
        const std::optional<Move> move = parse_move(take_until(text, '\n'));
        if (!move) throw std::runtime_error("move " + std::to_string(moves.size() + 1) + " cannot be read");
        moves.push_back(*move);
    }
    return moves;
}

}  // namespace sg::gauntlet
