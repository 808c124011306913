#include "lab/gauntlet/recorded_run.hpp"

#include <fmt/format.h>

#include "lab/arguments.hpp"
#include "lab/gauntlet/content_arguments.hpp"
#include "store/files/atomic_file.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"

namespace sg::lab {
namespace {

constexpr std::size_t most_recorded_run_bytes = 1024UL * 1024;

gauntlet::RunSetup recorded_setup(const std::vector<std::string>& words) {
    if (words.size() != 4 || words[0] != "seed" || words[2] != "tier")
        throw std::runtime_error("expected 'seed N tier N'");
    return {gauntlet::RunKind::Seeded, parse_seed(words[1]), parse_count("the tier", words[3], 99)};
}

// Checks the rules version too. The recordings of version 1 have a move in place of this line.
int recorded_glove(const gauntlet::Content& content, const std::vector<std::string>& words) {
    const bool named = words.size() > 1 && words[0] == "rules";
    const int version = named ? parse_count("the rules version", words[1], 1'000'000) : 1;
    if (version != gauntlet::rules_version)
        throw std::runtime_error(
            fmt::format("this was recorded under rules version {}, and these are version {}; record it again",
                        version, gauntlet::rules_version));
    if (words.size() != 4 || words[2] != "glove") throw std::runtime_error("expected 'rules N glove ID'");
    return find_glove(content, words[3]);
}

gauntlet::Move recorded_move(const std::vector<std::string>& words) {
    try {
        return gauntlet::parse_moves(listed(words, " ")).front();
    } catch (const std::runtime_error&) {
        throw std::runtime_error("this is not a move");  // the parser would always say "line 1"
    }
}

}  // namespace

void record_run(const gauntlet::Content& content, const std::filesystem::path& file,
                const gauntlet::RunSetup& setup, std::span<const gauntlet::Move> moves) {
    // Replacing a device, such as /dev/stdout, would remove it.
    if (std::filesystem::exists(file) && !std::filesystem::is_regular_file(file))
        throw std::runtime_error(file.string() + ": not an ordinary file");
    replace_file(file, fmt::format("seed {} tier {}\nrules {} glove {}\n{}", setup.seed, setup.tier,
                                   gauntlet::rules_version, content.gloves[setup.glove].id,
                                   gauntlet::moves_text(moves)));
}

gauntlet::RunView replay_run(const gauntlet::Content& content, const std::filesystem::path& file) {
    std::optional<gauntlet::RunSetup> setup;
    std::optional<gauntlet::Run> run;
    int number = 0;
    for (const std::string& line : split(read_text_file(file, most_recorded_run_bytes), '\n')) {
        number += 1;
        const std::vector<std::string> words = words_of(line);
        if (words.empty()) continue;
        try {
            if (!setup) {
                setup = recorded_setup(words);
            } else if (!run) {
                setup->glove = recorded_glove(content, words);
                run.emplace(content, *setup);
            } else if (!run->play(recorded_move(words))) {
                throw std::runtime_error("this move is against the rules");
            }
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}:{}: {}", file.string(), number, error.what()));
        }
    }
    if (!run) throw std::runtime_error(file.string() + (setup ? ": expected 'rules N glove ID'" : ": empty"));
    return run->view();
}

}  // namespace sg::lab
