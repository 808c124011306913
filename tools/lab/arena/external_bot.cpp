#include "lab/arena/external_bot.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/ids.hpp"
#include "lab/excerpt.hpp"
#include "store/files/plain_words.hpp"

namespace sg::lab {
namespace {

constexpr std::size_t max_reply_bytes = 256;
constexpr std::string_view reply_padding = " \t\r\n";

constexpr std::size_t most_reply_shown = 40;

}  // namespace

void ExternalBot::begin(std::uint64_t seed) {
    unsent_ += fmt::format("new {}\n", seed);
}

void ExternalBot::saw(Throw theirs) {
    unsent_ += fmt::format("saw {}\n", id_of(theirs));
}

Throw ExternalBot::next_throw() {
    const Deadline by = deadline();
    if (!process_.send(std::exchange(unsent_, {}) + "throw\n", by))
        throw Forfeit("stopped reading its input");
    const std::string text = reply(by);
    const std::size_t start = text.find_first_not_of(reply_padding);
    const std::size_t end = text.find('\n', start);
    const std::string_view line =
        std::string_view(text).substr(start, text.find_last_not_of(reply_padding, end) + 1 - start);
    const std::optional<Throw> thrown = with_id(all_throws, lowered(line));
    if (!thrown)
        throw Forfeit(
            fmt::format("answered {}, not rock, paper or scissors", excerpt_of(line, most_reply_shown)));
    if (text.find_first_not_of(reply_padding, end) != std::string::npos)
        throw Forfeit("sent more than one line for one 'throw'");
    return *thrown;
}

void ExternalBot::ask_to_exit() {
    const Deadline by = std::min(deadline(), Deadline::clock::now() + std::chrono::seconds(1));
    process_.send(std::exchange(unsent_, {}), by);
    process_.ask_to_exit(by);
}

Deadline ExternalBot::deadline() const {
    return Deadline::clock::now() +
           std::chrono::ceil<Deadline::duration>(std::chrono::duration<double>(timeout_seconds_));
}

// Reads until the bot's output holds a complete line that is not blank.
std::string ExternalBot::reply(Deadline by) {
    std::string text;
    while (text.find('\n', text.find_first_not_of(reply_padding)) == std::string::npos) {
        if (text.size() > max_reply_bytes)
            throw Forfeit(fmt::format("sent over {} bytes without an answer", max_reply_bytes));
        const BotProcess::ReadResult result = process_.receive(text, by);
        if (result == BotProcess::ReadResult::Text) continue;
        if (const std::optional<std::string> ending = process_.ending(by)) throw Forfeit(*ending);
        if (result == BotProcess::ReadResult::End) throw Forfeit("closed its output");
        if (process_.has_unread_input())
            throw Forfeit(fmt::format("did not read its input within {:g} s", timeout_seconds_));
        throw Forfeit(
            fmt::format("did not answer within {:g} s (does it end the line and flush?)", timeout_seconds_));
    }
    return text;
}

}  // namespace sg::lab
