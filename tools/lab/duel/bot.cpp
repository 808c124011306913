#include "lab/duel/bot.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "lab/arguments.hpp"
#include "lab/excerpt.hpp"
#include "store/files/plain_words.hpp"

namespace sg::lab {
namespace {

constexpr std::size_t max_command_bytes = 256;

Throw parse_bot_throw(const std::string& word) {
    if (const std::optional<Throw> thrown = with_id(all_throws, word)) return *thrown;
    throw std::runtime_error(excerpt_of(word, 24) + " is not rock, paper or scissors");
}

class BotServer {
public:
    explicit BotServer(const MakeOpponent& make) : make_(make), opponent_(make()) {}

    void handle_command(const std::vector<std::string>& words, std::ostream& out) {
        if (words[0] == "new" && words.size() == 2) {
            rng_ = Rng(parse_seed(words[1]), Stream::Opponent);
            opponent_ = make_();
            locked_.reset();
        } else if (words[0] == "throw" && words.size() == 1) {
            out << id_of(locked()) << '\n' << std::flush;
        } else if (words[0] == "saw" && (words.size() == 2 || words.size() == 3)) {
            opponent_->observe(
                {parse_bot_throw(words[1]), words.size() == 3 ? parse_bot_throw(words[2]) : locked()});
            locked_.reset();
        } else {
            throw std::runtime_error("expected 'new SEED', 'throw' or 'saw THEIRS [MINE]'");
        }
    }

private:
    Throw locked() {
        if (!locked_) locked_ = opponent_->choose(rng_);
        return *locked_;
    }

    const MakeOpponent& make_;
    std::unique_ptr<Opponent> opponent_;
    Rng rng_{0, Stream::Opponent};
    std::optional<Throw> locked_;
};

std::vector<std::string> command_in(std::string_view line) {
    if (line.starts_with("\uFEFF")) line.remove_prefix(3);
    return words_of(line);
}

}  // namespace

void serve_bot(const MakeOpponent& make, std::istream& in, std::ostream& out) {
    BotServer bot(make);
    std::array<char, max_command_bytes + 1> line{};
    int number = 1;
    try {
        for (; in.getline(line.data(), line.size()); ++number)
            if (const std::vector<std::string> words = command_in(line.data()); !words.empty())
                bot.handle_command(words, out);
        if (!in.eof()) throw std::runtime_error(fmt::format("longer than {} bytes", max_command_bytes));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("line {}: {}", number, error.what()));
    }
}

}  // namespace sg::lab
